/* scale - ranges of values, and round numbers in them. */
#include "draw/scale.h"

#include <math.h>

double
round_step(double size)
{
	double unit = pow(10, floor(log10(size)));

	return unit * (size <= unit ? 1 : size <= 2 * unit ? 2 : size <= 5 * unit ? 5 : 10);
}

static void
add_tick(Scale *scale, double value)
{
	double share = scale_share(scale, value);

	if (share > -1e-9 && share < 1 + 1e-9 && scale->tick_count < (int)LENGTH(scale->ticks))
		scale->ticks[scale->tick_count++] = value;
}

Scale
scale_of(double low, double high, bool logarithmic)
{
	if (high - low <= 1e-10 * fabs(high) + 1e-300) {
		double pad = logarithmic || fabs(high) > 1e-290 ? fabs(high) / 10 : 1;

		low -= pad;
		high += pad;
	}
	Scale scale = {low, high, logarithmic};
	double decades = logarithmic ? log10(high) - log10(low) : 0,
	       step = round_step((high - low) / 6);

	if (decades > 0.8) {
		int stride = (int)ceil(decades / 6);

		for (int power = (int)floor(log10(low) / stride) * stride; power <= log10(high) + 1;
		     power += stride)
			for (int i = 0; i < (decades < 2.2 ? 3 : 1); i++)
				add_tick(&scale, (double[]){1, 2, 5}[i] * pow(10, power));
		return scale;
	}
	for (int i = 0; i < 8; i++)
		add_tick(&scale, (floor(low / step) + i) * step);
	return scale;
}

Scale
colour_scale_of(double low, double high, bool logarithmic)
{
	if (low >= 0 || high <= low / 2)
		return scale_of(low, high, logarithmic);

	Scale scale = scale_of(-fmax(-low, high), fmax(-low, high), false);

	scale.diverging = true;
	return scale;
}

double
scale_share(const Scale *scale, double value)
{
	if (scale->logarithmic)
		return (log(value) - log(scale->low)) / (log(scale->high) - log(scale->low));
	return (value - scale->low) / (scale->high - scale->low);
}
