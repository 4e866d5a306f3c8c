export const STYLE = `
:root { color-scheme: light; --ink: #1c2430; --soft: #566070; --rule: #dde2e8; --wash: #f5f7f9; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { max-width: 72rem; margin: 0 auto; padding: 2rem 1.5rem 4rem; color: var(--ink);
  background: white; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 2rem; line-height: 1.2; margin: 0 0 1rem; }
h2 { font-size: 1.45rem; line-height: 1.25; margin: 3rem 0 0.5rem; padding-top: 1rem;
  border-top: 2px solid var(--ink); }
h3 { font-size: 1.15rem; margin: 2.25rem 0 0.5rem; }
p { max-width: 50rem; margin: 0.5rem 0; }
a { color: #005b8f; }
.note { display: block; max-width: 50rem; color: var(--soft); font-size: 0.875rem; }
.aside { display: inline; }
.data, .failures { max-width: none; margin: 0.75rem 0; padding: 0.6rem 0.9rem; font-size: 0.9rem;
  background: var(--wash); border-left: 4px solid #8b96a5; }
.failures { background: #fdf0e8; border-color: #d55e00; }
.failures pre { margin: 0.25rem 0 0.75rem; white-space: pre-wrap; font-size: 0.75rem; }
nav ul { padding: 0; list-style: none; }
nav li { margin: 0.4rem 0; }
footer { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid var(--rule); }

.claims { margin: 0; padding: 0; list-style: none; }
.claim { display: grid; grid-template-columns: 12.5rem minmax(0, 1fr); gap: 0.25rem 1rem;
  padding: 0.75rem 0; border-bottom: 1px solid var(--rule); }
.claim p { margin: 0; max-width: none; }
.claim p + p { margin-top: 0.3rem; }
code { font-size: 0.85em; }
pre.data { white-space: pre-wrap; }
.verdict { display: inline-block; padding: 0.1rem 0.55rem; border-radius: 0.3rem;
  font-size: 0.8rem; font-weight: 600; background: #e6e9ed; }
.holds { background: #0072b2; color: white; }
.holds-only-as-published { background: #f5cf7a; }
.does-not-hold { background: #b04a00; color: white; }
.no-verdict { background: none; box-shadow: inset 0 0 0 1px #aab2bd; }
summary { color: #005b8f; font-size: 0.875rem; cursor: pointer; }

figure { margin: 1.75rem 0; }
figcaption { margin-bottom: 0.5rem; }
/* The white cover moves with the table, and so hides the shadow once its last column is in view. */
.scroll { overflow-x: auto; background:
  linear-gradient(to left, white 1rem, transparent) right / 2rem 100% no-repeat local,
  linear-gradient(to left, #8b96a5, transparent) right / 0.75rem 100% no-repeat; }
table { border-collapse: collapse; font-size: 0.85rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.65rem; text-align: left; border-bottom: 1px solid var(--rule); }
th { vertical-align: bottom; border-bottom: 1.5px solid var(--ink); }
tbody tr:nth-child(even) { background: #1c24300a; }
.number { text-align: right; }
td.number, td.short { white-space: nowrap; }
td.long { min-width: 7.5rem; }
td.prose { min-width: 14rem; }

.legend { display: flex; flex-wrap: wrap; gap: 0.1rem 1.1rem; margin: 0 0 0.5rem; padding: 0;
  list-style: none; font-size: 0.85rem; }
.legend li { display: flex; align-items: center; gap: 0.3rem; }
.legend .plot { width: 32px; }
.ramp { max-width: 24rem; margin-bottom: 0.5rem; }
.panels { display: grid; gap: 0.75rem 1rem;
  grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); }
.count-1, .count-2, .count-4 { grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr));
  max-width: 62rem; }
.small { grid-template-columns: repeat(auto-fill, minmax(min(11.5rem, 45%), 1fr)); }
.panel-title { font-size: 0.85rem; font-weight: 600; text-align: center; }
.plot { display: block; width: 100%; height: auto; font-size: 11px; font-family: inherit; overflow: visible; }
.plot text { white-space: pre; }
.small .plot { font-size: 10px; }

@media screen and (max-width: 40rem) {
  body { padding: 1.25rem 1rem 3rem; }
  h1 { font-size: 1.6rem; }
  .claim { grid-template-columns: minmax(0, 1fr); }
  table { font-size: 0.75rem; }
  th, td { padding: 0.3rem 0.45rem; }
  .claim .scope { display: inline; margin-left: 0.5rem; }
}
@page { margin: 14mm; }
@media print {
  html { font-size: 12px; }
  body { max-width: none; padding: 0; font-size: 1rem; }
  details:not([open]) { display: none; }
  section { break-before: page; }
  h2, h3, figcaption, .legend, .ramp { break-after: avoid; }
  .claim, .panel, tr, figcaption, figure:not(:has(.small, tr:nth-child(30))) { break-inside: avoid; }
  .scroll { overflow: visible; background: none; }
  table { font-size: 0.75rem; }
  th, td { padding: 0.2rem 0.4rem; }
  .wide { font-size: 0.65rem; }
  .wide td.number, .wide td.short { white-space: normal; }
  .panels:not(.small) { grid-template-columns: repeat(2, 1fr); }
  .panels.count-3 { grid-template-columns: repeat(3, 1fr); }
  .count-3 .plot { font-size: 12.5px; }
}
`;
