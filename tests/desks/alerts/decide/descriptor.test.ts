import { expect, test } from "vitest";
import { pickByDescriptor } from "@/lib/desks/alerts/decide/descriptor";

const STORES = [
  "#014 TUCSON AZ",
  "#141 TEMPE AZ",
  "#120 FORT WAYNE IN",
  "#208 GRAND RAPIDS MI",
  "#231 ST LOUIS MO",
  "ONLINE",
];
const rowsOf = (stores) => stores.map((id) => ({ id, descriptor: id && `ALDER & FINCH ${id}` }));
const pick = (descriptor, stores = STORES) => pickByDescriptor(descriptor, rowsOf(stores)).row?.id ?? null;

test.each([
  ["ALDER FINCH 014 TUC", "#014 TUCSON AZ"],
  ["ALDR FNCH 14", "#014 TUCSON AZ"],
  ["ALDERFINCH141TEMP", "#141 TEMPE AZ"],
  ["A&F FT WAYNE", "#120 FORT WAYNE IN"],
  ["ALDERFINCH GRND RPDS", "#208 GRAND RAPIDS MI"],
  ["ALDERFINCHGRANDRAP", "#208 GRAND RAPIDS MI"],
  ["SQ *ALDER FINCH STLOUIS", "#231 ST LOUIS MO"],
  ["ALDER FINCH 20", "#208 GRAND RAPIDS MI"],
  ["ALDERFINCH.COM", "ONLINE"],
  ["ALDERFINCH ECOM", "ONLINE"],
  ["ALDERFINCH O/L", "ONLINE"],
  ["the store in Tempe", "#141 TEMPE AZ"],
])("%s picks %s", (descriptor, store) => {
  expect(pick(descriptor)).toBe(store);
});

test.each([
  ["is cut before the store", "ALDER & FINCH"],
  ["is cut inside the name, where a town has the same initial", "ALDER & F"],
  ["names only a state that two share", "ALDER FINCH AZ"],
  ["gives one store's number and another's town", "ALDER FINCH 208 TUCSON"],
  ["names a store that is none of them, in the state of one", "ALDER FINCH 377 LANSING MI"],
  ["is absent", null],
])("a descriptor that %s picks none", (_, descriptor) => {
  expect(pick(descriptor)).toBeNull();
});

test("a last word that may have been cut does not prefer the shorter town", () => {
  expect(pick("ALDER FINCH NEW", ["NEW YORK", "NEWARK"])).toBeNull();
});

test("equal rows, or a row with no descriptor, leave the tie standing", () => {
  expect(pick("ALDER FINCH ONLINE", ["ONLINE", "ONLINE"])).toBeNull();
  expect(pick("ALDER FINCH ONLINE", ["ONLINE", ""])).toBeNull();
});

test("words that fit no row are named", () => {
  expect(pickByDescriptor("ALDER FINCH NYC", rowsOf(["NEW YORK", "BOSTON"])).unexplained).toEqual(["NYC"]);
});
