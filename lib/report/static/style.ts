// The style of the report's static pages, in light and dark.

export const STYLE = `:root{color-scheme:light dark;--line:light-dark(#dfe1e6,#34363d);--soft:light-dark(#f6f7f9,#1c1d21);
--muted:light-dark(#5c616b,#a3a8b3);--accent:light-dark(#3f46c9,#9aa0ff)}
body{font:14px/1.5 system-ui,sans-serif;max-width:72em;margin:1.5em auto;padding:0 1em;overflow-wrap:break-word}
h1{font-size:1.6em;margin:.6em 0 0}h2{font-size:1.05em;margin:.8em 0 .3em}p{margin:.3em 0}a{color:var(--accent)}
section{border:1px solid var(--line);border-radius:8px;padding:.1em 1em .8em;margin:1em 0}
small{display:block;color:var(--muted);font-size:12px;font-weight:400;white-space:pre-line}section>small{margin-top:.5em}
.quiet,dt{color:var(--muted)}.lead{background:var(--soft);padding-top:.6em}.answer{font-size:2em;font-weight:600;margin:0}
.good{color:light-dark(#17703a,#6fd394)}.warn{color:light-dark(#8a5200,#f0b85c)}.bad{color:light-dark(#b3261e,#ff8f87)}
.tabs{display:flex;flex-wrap:wrap;gap:.1em 1em;font-size:13px}.wide{overflow-x:auto}table{border-collapse:collapse;width:100%}
th,td{border-top:1px solid var(--line);padding:.35em 1em .35em 0;text-align:left;vertical-align:top}th{border:0}
.figure{text-align:right;font-variant-numeric:tabular-nums}td.figure{white-space:nowrap}
.figures{display:flex;flex-wrap:wrap;gap:.6em 2em;margin:.5em 0}.figures dd{font-size:1.2em;font-weight:600}dd{margin:0}
.pairs{display:grid;grid-template-columns:auto minmax(0,1fr);gap:.3em 1.5em}
.beside{display:flex;flex-wrap:wrap;column-gap:1em}.beside>div{flex:1 1 24em;min-width:0}.beside>div:empty{display:none}
code,pre{font:12px/1.4 ui-monospace,monospace}pre{white-space:pre-wrap}img{max-width:100%;height:auto}
.track{width:55%}.bar{position:relative;display:flex;height:14px;margin-top:4px}.hatched{opacity:.4}
.s0{background:var(--accent)}.s1{background:#d98b2b}.bar b{position:absolute;top:6px;border-top:2px solid}
@media print{nav{display:none}section{break-inside:avoid}.bar{print-color-adjust:exact}}`;
