"use client";
// Chooses light, dark, or whichever the system uses.
import { Monitor, Moon, Sun } from "lucide-react";
import { useState } from "react";
import { type Theme, THEME_COOKIE } from "./theme";

const CHOICES = [
  { theme: "system", label: "System theme", Icon: Monitor },
  { theme: "light", label: "Light theme", Icon: Sun },
  { theme: "dark", label: "Dark theme", Icon: Moon },
] as const;
const YEAR_SECONDS = 365 * 24 * 3600;

function apply(theme: Theme) {
  document.documentElement.dataset.theme = theme;
  document.cookie = `${THEME_COOKIE}=${theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

export function ThemeToggle({ initial }: { initial: Theme }) {
  const [chosen, setChosen] = useState(initial);
  return (
    <div role="group" aria-label="Theme" className="flex shrink-0 rounded-md border p-0.5">
      {CHOICES.map(({ theme, label, Icon }) => (
        <button
          key={theme}
          type="button"
          aria-label={label}
          title={label}
          aria-pressed={theme === chosen}
          className="grid size-6 place-items-center rounded text-muted hover:text-ink aria-pressed:bg-hover aria-pressed:text-ink"
          onClick={() => {
            apply(theme);
            setChosen(theme);
          }}
        >
          <Icon className="size-3.5" />
        </button>
      ))}
    </div>
  );
}
