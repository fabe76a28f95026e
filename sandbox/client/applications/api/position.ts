import type { Position } from "./types";

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

function fitLength(element: HTMLElement, side: "width" | "height", wanted: Position["width"]): number | "auto" {
  if (typeof wanted !== "number") {
    element.style[side] = "";
    return "auto";
  }
  const style = getComputedStyle(element);
  const least = Number.parseFloat(side === "width" ? style.minWidth : style.minHeight) || 0;
  const length = clamp(wanted, least, side === "width" ? innerWidth : innerHeight);
  element.style[side] = `${length}px`;
  return length;
}

/** Sizes a window, and gives the nearest position that keeps it on the screen. One with no place yet is centred. */
export function fitToScreen(element: HTMLElement, position: Position): Position {
  const width = fitLength(element, "width", position.width);
  const height = fitLength(element, "height", position.height);
  const spareWidth = innerWidth - element.offsetWidth;
  const spareHeight = innerHeight - element.offsetHeight;
  return {
    ...position,
    width,
    height,
    left: clamp(position.left ?? spareWidth / 2, 0, spareWidth),
    top: clamp(position.top ?? spareHeight / 2, 0, spareHeight),
  };
}

/** Reports how far the pointer has come from where it was pressed, until it is released. */
export function followPointer(start: PointerEvent, onMove: (dx: number, dy: number) => void, onEnd?: () => void): void {
  const following = new AbortController();
  const options = { signal: following.signal };
  const end = (): void => {
    following.abort();
    onEnd?.();
  };
  addEventListener(
    "pointermove",
    (move) => onMove(move.clientX - start.clientX, move.clientY - start.clientY),
    options,
  );
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}
