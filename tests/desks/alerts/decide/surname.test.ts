import { expect, test } from "vitest";
import { surnamesDiffer } from "@/lib/desks/alerts/decide/surname";

test.each([
  ["N HADDAD", "NOOR HADDAD"],
  ["n. haddad", "Haddad, Noor"],
  ["HADDAD/NOOR", "NOOR HADDAD"],
  ["HADDAD N", "NOOR HADDAD"],
  ["HADDAD NOOR", "NOOR HADDAD"],
  ["Dr. José Muñoz Jr.", "JOSE MUNOZ"],
  ["Peter Vance, Jr.", "P VANCE III"],
  ["Mrs Vance", "PETER VANCE"],
  ["ANA GARCIA-LOPEZ", "A GARCIA"],
  ["ANA GARCIA-LOPEZ", "A LOPEZ"],
  ["ANA GARCIA LOPEZ", "A GARCIA"],
  ["GARCIA LOPEZ, ANA", "ANA GARCIALOPEZ"],
  ["SEAN O'BRIEN", "S OBRIEN"],
  ["SEAN O BRIEN", "S O’Brien"],
  ["EVA DE LA CRUZ", "E DELACRUZ"],
  ["JÜRGEN MÜLLER", "J MUELLER"],
  ["JÜRGEN MÜLLER", "J MULLER"],
  ["Łukasz Wałęsa", "L WALESA"],
  ["T STRAUß", "T STRAUSS"],
  ["MINH LE", "M LE"],
  ["N H", "NOOR HADDAD"],
  [null, "NOOR HADDAD"],
])("%s agrees with %s", (one, other) => {
  expect([surnamesDiffer(one, other), surnamesDiffer(other, one)]).toEqual([false, false]);
});

test.each([
  ["NOOR HADDAD", "NOOR HADLEY"],
  ["MARY ANN SMITH", "MARY ANN JONES"],
  ["J THOMAS", "THOMAS WEBB"],
  ["PIET VAN DAM", "PIET VAN DYK"],
  ["OMAR AL-SAYED", "OMAR AL-RASHID"],
  ["WEBB, ALAN", "ALAN WEBBER"],
  ["TOM HALE JR", "TOM PIKE JR"],
  ["MINH LE", "MINH DO"],
])("%s differs from %s", (one, other) => {
  expect([surnamesDiffer(one, other), surnamesDiffer(other, one)]).toEqual([true, true]);
});
