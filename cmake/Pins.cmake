# Every library that is fetched when it is not installed.
#
#   ARCHIVE, SHA256  The pinned release, as a path on GitHub.
#   HEADER           For a header-only library: a header to look for.
#   FOLDER           Where the archive keeps its headers.
#   LEAST            The oldest installed release that will do, which is one that CI builds with.
#   VERSION_IN       The headers that may state the release, and VERSION_IS a pattern whose groups
#                    are its numbers.
#   LICENSE_IN       For a library that ships inside ours: the licence in its archive.
#   DEBIAN           Its Debian package, whose licence is used with an installed copy.
#   DEBIAN_SOURCE    A Debian 12 source package that has the very same archive.
#   DEBIAN_SHA256    Of that package's archive, if Debian has packed the same sources anew.

function(_undercroft_pin name)
    set_property(GLOBAL PROPERTY undercroft_pin_${name} "${ARGN}")
endfunction()

_undercroft_pin(json
    ARCHIVE nlohmann/json/releases/download/v3.11.3/json.tar.xz
    SHA256 d6c65aca6b1ed68e7a182f4757257b107ae403032760ed6ef121c9d55e81757d
    HEADER nlohmann/json.hpp FOLDER single_include LICENSE_IN LICENSE.MIT
    DEBIAN nlohmann-json3-dev
    LEAST 3.11.2 VERSION_IN nlohmann/json.hpp VERSION_IS "version ([0-9]+)\\.([0-9]+)\\.([0-9]+)")

# Clang 21 refuses the checks that older releases of fmt make on format strings.
set(least_fmt 9.1.0)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND
        (APPLE OR CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 21))
    set(least_fmt 12.1.0)
endif()
_undercroft_pin(fmt
    ARCHIVE fmtlib/fmt/archive/refs/tags/12.1.0.tar.gz
    SHA256 ea7de4299689e12b6dddd392f9896f08fb0777ac7168897a244a6d6085043fea
    HEADER fmt/format.h FOLDER include LICENSE_IN LICENSE DEBIAN libfmt-dev
    LEAST ${least_fmt} VERSION_IN fmt/base.h fmt/core.h
    VERSION_IS "define FMT_VERSION ([0-9]+)([0-9][0-9])([0-9][0-9])")

_undercroft_pin(stb
    ARCHIVE nothings/stb/archive/f75e8d1cad7d90d72ef7a4661f1b994ef78b4e31.tar.gz
    SHA256 bc6ccf08bec08fea8ef423c7117dca06d2f62d2b27c5485f6865584b533fa7fa
    HEADER stb_truetype.h FOLDER . LICENSE_IN LICENSE DEBIAN libstb-dev
    LEAST 1.26 VERSION_IN stb_truetype.h VERSION_IS "stb_truetype.h - v([0-9]+)\\.([0-9]+)")

# It has no numbered releases, so the last year of its copyright stands for one.
_undercroft_pin(libfccp
    ARCHIVE ben-strasser/fast-cpp-csv-parser/archive/4ade42d5f8c454c6c57b3dce9c51c6dd02182a66.tar.gz
    SHA256 ef670e8902ad1b28b242c7a799bc1c91f4ce21d16b14a9c168214952aeed8d4b
    HEADER csv.h FOLDER . LICENSE_IN LICENSE DEBIAN libfccp-dev
    LEAST 2015 VERSION_IN csv.h VERSION_IS "-([0-9]+). Ben Strasser")

_undercroft_pin(cli11
    ARCHIVE CLIUtils/CLI11/archive/refs/tags/v2.4.2.tar.gz
    SHA256 f2d893a65c3b1324c50d4e682c0cdc021dd0477ae2c048544f39eed6654b699a
    HEADER CLI/CLI.hpp FOLDER include LICENSE_IN LICENSE DEBIAN libcli11-dev
    LEAST 2.1.2 VERSION_IN CLI/Version.hpp
    VERSION_IS "define CLI11_VERSION .([0-9]+)\\.([0-9]+)\\.([0-9]+)")

_undercroft_pin(libdeflate
    ARCHIVE ebiggers/libdeflate/archive/v1.14.tar.gz
    SHA256 89e7df898c37c3427b0f39aadcf733731321a278771d20fc553f92da8d4808ac
    LICENSE_IN COPYING DEBIAN_SOURCE libdeflate)

_undercroft_pin(pugixml
    ARCHIVE zeux/pugixml/archive/refs/tags/v1.13.tar.gz
    SHA256 5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1
    LICENSE_IN LICENSE.md DEBIAN_SOURCE pugixml)

_undercroft_pin(zstd
    ARCHIVE facebook/zstd/releases/download/v1.5.4/zstd-1.5.4.tar.gz
    SHA256 0f470992aedad543126d06efab344dc5f3e171893810455787d38347343a4424
    LICENSE_IN LICENSE DEBIAN_SOURCE libzstd
    DEBIAN_SHA256 8cf4bbb65e77ec348d052c8d6230eba66d435bddf64c8b5be2fcb16880c19953)

_undercroft_pin(GTest
    ARCHIVE google/googletest/archive/refs/tags/v1.14.0.tar.gz
    SHA256 8ad598c73ad796e0d8280b082cebd82a630d73e73cd3c70057938a6501bba5d7
    LEAST 1.12)

# It has no numbered releases.
_undercroft_pin(rapidcheck
    ARCHIVE emil-e/rapidcheck/archive/ff6af6fc683159deb51c543b065eba14dfcf329b.tar.gz
    SHA256 f978132be070d6e0ae0be097c6cd5b65edeedf19f78c57158b2c43ffa412323d)

_undercroft_pin(benchmark
    ARCHIVE google/benchmark/archive/refs/tags/v1.8.3.tar.gz
    SHA256 6bc180a57d23d4d9515519f92b0c83d61b05b5bab188961f36ac7b06b0d9e9ce
    LEAST 1.7)
