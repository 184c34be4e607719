// The same page, inside the workspace's sidebar.
export { default } from "../not-found";
