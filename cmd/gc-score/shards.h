/* shards - partial sums, and their merging. */
#ifndef SHARDS_H
#define SHARDS_H

#include "stream/stream.h"

#include "score.h"

void write_shard(Output *out, const Cli *cli, const Score *score, const Settings *settings);
/* Takes the settings from the shards, and hands over the whole score of each network. */
void merge_shards(Stream *stream, Settings *settings, void (*take)(const Score *));

#endif
