"use client";
// Marks the document once its keys and buttons work, for the scripts that drive a browser.
import { useEffect } from "react";

export function Ready() {
  useEffect(() => document.body.setAttribute("data-ready", ""), []);
  return null;
}
