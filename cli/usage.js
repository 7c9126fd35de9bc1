export const usage = `usage: shadelab render MODEL… -o FILE [KEY=VALUE…] [options]
       shadelab info MODEL…
       shadelab mark --like LINK|FIGURE FILE… -o marks.csv [--timeout SECONDS]
       shadelab [--port NUMBER] [MODEL]

render writes a figure, info prints a line of JSON for each model, and the last form serves the page to this
computer alone. A MODEL is a file, a folder or a built-in name. Several open together, as the parts of one.
mark holds each FILE against an exercise: a shader (.glsl, .frag), a link in a text file, or a screenshot.

  -o, --output FILE   an SVG, PDF or PNG; may be repeated
  KEY=VALUE           a setting, as in the page's address: see docs/settings.md
  --like FIGURE|LINK  starts from the settings of an exported figure or a link
  --look NAME         technical, manual, patent, pen, comic or clay
  --size WxH          in pixels; 1600x1200 unless the settings say otherwise
  --fit               zooms and pans so that the model fills the picture
  --each              a figure for each MODEL, or for each model in a lone folder; FILE holds {name}
  --timeout SECONDS   how long each marked file may take; 15 by default
  --port NUMBER       the port to serve on; by default, any free one
  --version           prints the version

Examples:
  shadelab render part.stl -o part.svg mode=lines camera.yaw=70 --size 900x600
  shadelab render part.stl -o part.pdf sheet=three lines.hidden=dashed
  shadelab render new.stl -o figure.png --like figure.png
  shadelab render parts/*.stl --each -o 'figures/{name}.svg' --look patent --fit

Lines need Node alone. Shaded pictures use Chrome, Edge or Chromium, or the program that CHROMIUM names.
The exit status is 0 if all was written, 1 if a file failed, and 2 for bad arguments.`;

/** A mistake in what was asked for, as opposed to a file that failed. */
export class UsageError extends Error {}
