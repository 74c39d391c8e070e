/* The circular functions and their inverses. */
#include "internal.h"

/* The sine of r plus so many right angles, for |r| up to half a right angle. */
static long double sine_in_quadrant(long double r, int quadrant) {
  long double t = -(r * r), result;
  if (quadrant & 1) result = 1 + t * __series(t, __over_factorials, 10, 2);
  else result = r + r * t * __series(t, __over_factorials + 1, 9, 2);
  return quadrant & 2 ? -result : result;
}

static long double shifted_sine(long double x, int right_angles) {
  int quadrant;
  if (__exponent_of(x) == NOT_FINITE) return isnan(x) ? x : __domain_error(1);
  x = __reduce_angle(x, &quadrant);
  return sine_in_quadrant(x, quadrant + right_angles);
}

long double sinl(long double x) { return __exponent_of(x) < -33 ? x : shifted_sine(x, 0); }
NARROW_VERSIONS(sin)

long double cosl(long double x) { return shifted_sine(x, 1); }
NARROW_VERSIONS(cos)

long double tanl(long double x) {
  int exponent = __exponent_of(x), quadrant;
  if (exponent < -33 || exponent == NOT_FINITE) return sinl(x);
  x = __reduce_angle(x, &quadrant);
  return sine_in_quadrant(x, quadrant) / sine_in_quadrant(x, quadrant + 1);
}
NARROW_VERSIONS(tan)

/* For x from 0 to 1: the angle of a quarter below x, plus a series for what is left. */
static long double unit_arctangent(long double x) {
  static const long double of_quarters[] = {
      0, 0.244978663126864154172082L, 0.463647609000806116214256L, 0.643501108793284386802809L,
      0.785398163397448309615661L};
  int quarters = 4 * x + 0.25L;
  long double near = quarters * 0.25L, t;
  if (quarters) x = (x - near) / (1 + x * near);
  t = -(x * x);
  return of_quarters[quarters] + (x + x * t * __series(t, __over_odd_numbers, 13, 1));
}

long double atan2l(long double y, long double x) {
  long double rise = fabsl(y), run = fabsl(x), angle;
  if (rise < run) angle = unit_arctangent(rise / run);
  else if (rise > run) angle = PI / 2 - unit_arctangent(run / rise);
  else if (rise == run) angle = rise ? PI / 4 : 0;
  else return x + y;
  return copysignl(__signbitl(x) ? PI - angle : angle, y);
}
NARROW_VERSIONS_OF_TWO(atan2)

long double atanl(long double x) { return atan2l(x, 1); }
NARROW_VERSIONS(atan)

long double asinl(long double x) {
  return fabsl(x) > 1 ? __domain_error(0) : atan2l(x, sqrtl((1 - x) * (1 + x)));
}
NARROW_VERSIONS(asin)

long double acosl(long double x) {
  return fabsl(x) > 1 ? __domain_error(0) : atan2l(sqrtl((1 - x) * (1 + x)), x);
}
NARROW_VERSIONS(acos)
