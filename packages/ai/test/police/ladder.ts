/** A ladder of the tests' own, so that tuning the stock one changes nothing here: a cruiser for each star. */
export const ladderOf = (change = () => ({})) =>
  [10, 40, 100, 200, 350, 600].map((score, i) => ({
    score,
    units: { cruiser: i + 1 },
    speed: 30 + 2 * i,
    pathPerformance: 0.3 + 0.1 * i,
    ram: i >= 3,
    perimeter: i === 5,
    evadeSeconds: 20 + 10 * i,
    ...change(i + 1),
  }));
