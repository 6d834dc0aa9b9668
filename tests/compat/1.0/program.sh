#!/usr/bin/env bash
# program.sh PROGRAM: a script written against release 1.0's commands, flags and exit statuses.
set -euo pipefail
program=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

undercroft() { "$program" "$@" 2>/dev/null; }
sum() { undercroft generate "$@" --format checksum; }
status() { undercroft "$@" >/dev/null && echo "$1: 0" || echo "$1: $?"; }

sum --layout caves --size 60x40 --density 0.55 --tunnels chain --seed 7
sum --layout rooms --min-room-size 4 --loops --seed -7 --work 100
sum --layout halls --seed 1 --set layout.shapes.round=20 --set 'passes.+={"kind": "doors"}'
sum --preset crypt --seed dragon --set passes.2.count=3 --set passes.3=null
undercroft presets crypt >recipe.json
sum recipe.json --seed 7 --depth 2 --require 'rooms>=12'
undercroft generate --layout maze --size 15x7 --seed 7 --no-color

status generate --preset crypt --seed 7 -o map.json
sum map.json
undercroft convert - --format checksum <map.json
for extension in txt csv tmx tmj ldtk svg png glb; do
    status convert map.json --tile-size 8 -o "as-$extension.$extension"
done
status convert map.json --format uvtt --tile-size 8 -o tabletop
status convert map.json --style ink --view player --title Crypt --no-legend --no-grid -o ink.svg
status check map.json
undercroft check as-txt.txt --json | grep -o '"verdict": *"[a-z_]*"' | tr -d ' '

undercroft batch --preset cellar --seeds 0..2 --format checksum --jobs 2
status batch --preset keep --seeds 7 --depths 1..2 -o 'tower/{seed:03}-{depth}.json'
ls tower
undercroft search --layout halls --seeds 1..200 --where 'rooms>=30' --limit 2
status survey --preset crypt --seeds 1..5 -o survey.html
undercroft classic | cksum
for subject in recipe map export; do status schema $subject; done

status generate --layout caves --density 1.5
status generate --size 20x20 --seed 1 --require 'rooms>=90'
echo '<#>' >split.txt
status check split.txt
