// A double tap on a button counts as one press, whatever has come under the finger meanwhile.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

/** A button with `data-repeats` is left alone, since it is meant to be pressed again and again. */
export function ignoreSecondTaps(): void {
  let first: MouseEvent | undefined;

  function filter(event: MouseEvent): void {
    if (first !== undefined && isSecondTap(first, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click" && event.target instanceof Element) {
      first = event.target.closest("button:not([data-repeats])") === null ? undefined : event;
    }
  }

  window.addEventListener("click", filter, { capture: true });
  // A field takes the focus, and a drop-down opens, before any click.
  window.addEventListener("mousedown", filter, { capture: true });
}

function isSecondTap(first: MouseEvent, next: MouseEvent): boolean {
  // A click by the keyboard has no place, and its `detail` is 0.
  const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
  const isSameSpot = next.detail === 0 ? next.target === first.target : distance < FINGER_PX;
  return isSameSpot && next.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}
