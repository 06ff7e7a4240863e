/** Motion that is only for pleasure. None of it holds up the next move. */

import { el } from "../ui/dom.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 */
function animate(element, frames, options) {
  if (!reducedMotion.matches) element.animate(frames, options);
}

/**
 * The apples hop off the board, and their number rises from where they were.
 * @param {HTMLElement} layer
 * @param {{cell: HTMLElement, digit: number}[]} picked
 */
export function pick(layer, picked) {
  if (reducedMotion.matches) return;
  /** @type {(element: HTMLElement, frames: Keyframe[], duration: number) => void} */
  const fly = (element, frames, duration) => {
    layer.appendChild(element).animate(frames, duration).onfinish = () => element.remove();
  };
  const size = picked[0].cell.offsetWidth;
  const spots = picked.map(({ cell }) => ({ x: cell.offsetLeft, y: cell.offsetTop }));
  spots.forEach(({ x, y }, n) => {
    const apple = el("div", "apple loose", String(picked[n].digit));
    const drift = (n % 2 ? 1 : -1) * (0.4 + Math.random() * 0.8);
    const arc = Array.from({ length: 11 }, (_, step) => {
      const t = step / 10;
      return {
        translate: `${x + drift * t * size}px ${y + (6.4 * t - 4.2) * t * size}px`,
        rotate: `${drift * t * 140}deg`,
        scale: 1.12 - t * 0.5,
        opacity: Math.min(1, 2.5 * (1 - t)),
      };
    });
    fly(apple, arc, 520);
  });

  const x = spots.reduce((sum, spot) => sum + spot.x, 0) / spots.length;
  const y = spots.reduce((sum, spot) => sum + spot.y, 0) / spots.length;
  const rise = [
    { translate: `${x}px ${y}px`, scale: 0.5, opacity: 0 },
    { scale: 1.1, opacity: 1, offset: 0.3 },
    { opacity: 1, offset: 0.75 },
    { translate: `${x}px ${y - size * 0.6}px`, scale: 1, opacity: 0 },
  ];
  fly(el("div", "gain", `+${picked.length}`), rise, 650);
}

/**
 * @param {HTMLElement} element
 * @param {number} delay
 */
export function grow(element, delay) {
  const easing = "cubic-bezier(.3, 1.5, .6, 1)";
  animate(element, [{ scale: 0, offset: 0 }], { duration: 240, delay, easing, fill: "backwards" });
}

/** @param {HTMLElement} element */
export function shake(element) {
  const frames = [0, -9, 8, -5, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
  animate(element, frames, { duration: 260 });
}

/** @param {HTMLElement} element */
export function bump(element) {
  animate(element, [{ scale: 1.25 }, { scale: 1 }], { duration: 220, easing: "ease-out" });
}
