#!/usr/bin/env bash
# Runs examples/cluster on a real Slurm of one node, started here on loopback with a key and a
# configuration of its own.  One task is killed, and the second run must do only that one.
# Needs root, and Debian's slurm-wlm and munge.  `make check-slurm` sets PATH.
set -eu -o pipefail
ROOT=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/helpers.sh
. "$ROOT/tests/helpers.sh"

for tool in munged mungekey slurmctld slurmd sbatch; do
	command -v $tool >/dev/null || { echo "no $tool; run: apt-get install slurm-wlm munge" >&2 && exit 1; }
done
[ "$(id -u)" = 0 ] || { echo 'slurmd must run as root' >&2 && exit 1; }

dir=$(mktemp -d)
chmod 755 "$dir"
daemons=()
trap 'kill "${daemons[@]}" 2>/dev/null; wait; rm -rf "$dir"' EXIT
cd "$dir"
mkdir state spool
export SLURM_CONF=$dir/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=hypnet
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$dir/munge.socket
StateSaveLocation=$dir/state
SlurmdSpoolDir=$dir/spool
SlurmctldPidFile=$dir/slurmctld.pid
SlurmdPidFile=$dir/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SlurmdParameters=config_overrides
MailProg=/bin/true
NodeName=one NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=one Default=YES State=UP
END

# await CONDITION: for half a minute at most.
await() {
	for _ in {1..300}; do
		if eval "$1" >/dev/null 2>&1; then return; fi
		sleep 0.1
	done
	echo "waited in vain for: $1" >&2
	tail ./*.log >&2
	return 1
}

mungekey --create --keyfile "$dir/munge.key"
munged --foreground --key-file "$dir/munge.key" --socket "$dir/munge.socket" --pid-file "$dir/munge.pid" \
	--seed-file "$dir/munge.seed" >munge.log 2>&1 &
daemons+=($!)
await '[ -S munge.socket ]'
slurmctld -D >slurmctld.log 2>&1 &
daemons+=($!)
slurmd -D -N one >slurmd.log 2>&1 &
daemons+=($!)
await 'sinfo -h -o %T | grep -x idle'

npso-gen -N 30000 --seed 1 -o net.gz
run() {
	MAKEFLAGS='' make -C "$ROOT/examples/cluster" slurm NET="$dir/net.gz" SHARDS=4 OUT="$dir/out" BIN="$(dirname "$(command -v gc-score)")"
}

run >first.log 2>&1 &
first=$!
await "squeue -h -r -t running -o %K | grep -x 1 && compgen -G 'out/*/shard-2.*'"
scancel --signal KILL --full "$(squeue -h -o %F | sed 1q)_1" # tasks count from 0
if wait $first; then echo 'the run with a killed task passed' >&2 && exit 1; fi
(cd out/job-* && echo shard-?) | is 'shard-1 shard-3 shard-4'
echo 'ok   a killed task leaves no shard and no result'

touch between
run >second.log 2>&1
find out -name 'shard-?' -newer between | sed 's,.*/,,' | is shard-2
echo 'ok   the second run does only that task'

near 1e-12 <(gc-score net.gz) <out/job-*/scores.tsv
echo 'ok   the merged shards are the single run'
echo '3 passed, 0 failed'
