#!/usr/bin/env bash
# program.sh PROGRAM: a script written against the commands and flags that release 1.1 added.
set -euo pipefail
program=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

undercroft() { "$program" "$@" 2>/dev/null; }
sum() { undercroft "$@" --format checksum; }
status() { undercroft "$@" >/dev/null && echo "$1: 0" || echo "$1: $?"; }

sum generate --layout halls --seed 3 --min-rooms 9 --max-rooms 12 --door-width 2 --symmetry 1 \
    --stairs edge --drawn-share 0
sum generate --layout cycles --seed 7 --max-corridor 20
sum generate --preset underworld --seed 7 --chunk=-1,5
sum generate --layout caves --size 32x32 --seed 7 --chunks 0,0..1,1

status generate --preset crypt --size 48x36 --seed 7 -o map.json
sum reroll map.json --area 0,0,24,36 --seed 1 --layout caves
sum reroll map.json --rooms 1,3-4 --keep --seed 1
status check map.json --key red --key small
status convert map.json -o map.tmx --tile-size 8
sum convert map.tmx --no-infer
status convert map.json --format foundry --tile-size 50 --picture-folder maps --scale 1.5m \
    --spoilers -o scene.json
status convert map.json --square 25mm --paper a3 --monochrome -o battle.html
status convert map.json --tileset art.png --tileset-columns 4 --tileset-rows 4 --tile-size 16 \
    --wangset sides-4x4 --autotile walls --nearest-tiles --floor-id 1 --wall-id 0 \
    --obstacle-id 1 --tile-ids key:red=2 -o art.tmj
for format in dot mermaid; do status convert map.json --format $format; done

status generate --preset adventure --seed 7 -o 'floor-{depth}.json'
undercroft check floor-?.json --json | grep -o '"lock_depth": *[0-9]*' | tr -d ' '
status check floor-0.json floor-2.json
status convert floor-?.json --paper letter -o book.html
status convert floor-?.json -o book.md

printf '7,7,7,7\n7,0,0,7\n7,7,7,7\n' >own.csv
echo '{"7": {"tile": "wall"}, "0": {"tile": "floor"}}' >legend.json
sum convert own.csv --legend legend.json --infer
status convert own.csv --legend legend.json --format ascii -o legend.json
status convert own.csv --legend legend.json --format ascii -o legend.json --force
