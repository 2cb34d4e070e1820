// Where Next and Previous land. A level is a sorted list of steps, or a stride as in trace.py.

export const EVERY_STEP = { first: 0, stride: 1, period: null };

function stopAt(level, index) {
  if (Array.isArray(level)) return level[index] ?? Infinity;
  if (!level.period) return level.first + index * level.stride;
  const perPeriod = Math.floor(level.period / level.stride);
  return level.first + Math.floor(index / perPeriod) * level.period + (index % perPeriod) * level.stride;
}

/** How many stops lie before this step. */
function stopsBefore(level, step) {
  let [low, high] = [0, step];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (stopAt(level, middle) < step) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function nextStop(level, step, last) {
  return Math.min(stopAt(level, stopsBefore(level, step + 1)), last);
}

export function previousStop(level, step) {
  const before = stopsBefore(level, step);
  return before ? stopAt(level, before - 1) : 0;
}
