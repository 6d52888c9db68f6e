/** A position as a PNG, drawn by the same parts and in the same colours as the board on screen. */

import { render } from "preact";
import { Drawing } from "../../board/Drawing";
import type { GameView } from "../../core/bindings";

const SIZE = 1000;
const MARGIN = 24;
const CAPTION_HEIGHT = 64;
/** A picture has no style sheets, so it is told these of each shape. */
const PROPERTIES =
  "fill fill-opacity stroke stroke-width stroke-linecap stop-color stop-opacity font-family font-weight text-anchor";

function styledCopy(original: Element): Element {
  const copy = original.cloneNode(true) as Element;
  const copies = copy.querySelectorAll("*");
  for (const [index, shape] of [...original.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(shape);
    for (const name of PROPERTIES.split(" ").filter((name) => !shape.hasAttribute(name))) {
      copies[index]?.setAttribute(name, style.getPropertyValue(name));
    }
  }
  return copy;
}

function boardAsSvg({ board, men, traces }: GameView): string {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.hidden = true;
  render(<Drawing board={board} men={men} marks={{ traces }} coordinates />, holder);
  const layers = [...holder.querySelectorAll("svg"), ...document.querySelectorAll(".paints")];
  const parts = layers.map((layer) => new XMLSerializer().serializeToString(styledCopy(layer)));
  render(null, holder);
  holder.remove();
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}">${parts.join("")}</svg>`;
}

/** `caption` goes below the board, to say what the men alone do not. */
export async function pictureOf(game: GameView, caption: string): Promise<Blob> {
  const board = new Image();
  board.src = `data:image/svg+xml,${encodeURIComponent(boardAsSvg(game))}`;
  await board.decode();

  const canvas = document.createElement("canvas");
  canvas.width = SIZE + 2 * MARGIN;
  canvas.height = SIZE + 2 * MARGIN + CAPTION_HEIGHT;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("no canvas");
  const page = getComputedStyle(document.body);
  pen.fillStyle = page.getPropertyValue("--page");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(board, MARGIN, MARGIN);
  pen.fillStyle = page.color;
  pen.font = `600 27px ${page.fontFamily}`;
  pen.textAlign = "center";
  pen.fillText(caption, canvas.width / 2, canvas.height - MARGIN - 10, SIZE);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no picture")))),
  );
}
