/* globe - the latitudes and longitudes among a graph file's own attributes. */
#include "globe.h"

#include "graph/space.h"

static int
find_any(const Attributes *nodes, const char *words)
{
	int column = -1;

	for (Span rest = span_of(words); column < 0 && rest.at;)
		column = attribute_find(nodes, span_cut(&rest, '|'));
	return column;
}

/* OSMnx states a reference system.  In any other than WGS 84, x and y may well be metres. */
static bool
has_degrees_in_xy(const Draft *draft)
{
	const char *system = tags_get(&draft->tags, "crs");

	return system && (strcasestr(system, "epsg:4326") || strstr(system, "proj=longlat"));
}

void
name_globe_columns(Draft *draft)
{
	Attributes *nodes = &draft->nodes;

	if (settings.space != SPACE_SPHERE)
		return;

	int lat = find_any(nodes, "lat|latitude"), lon = find_any(nodes, "lon|longitude|long|lng");

	if (lat < 0 && lon < 0 && has_degrees_in_xy(draft)) {
		lat = find_any(nodes, "y");
		lon = find_any(nodes, "x");
	}
	if (lat >= 0 && lon >= 0) {
		attribute_rename(nodes, lat, span_of("lat"));
		attribute_rename(nodes, lon, span_of("lon"));
	}
}
