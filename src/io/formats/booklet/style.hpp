#pragma once

#include <string_view>

namespace undercroft::io::writing::booklet {

/// `--page` is the height that a printed page has room for, and `--text` what a map leaves of it.
inline constexpr std::string_view style_sheet = R"css(
*{box-sizing:border-box}
html{color:#221d1a;background:#efe8d9;font:17px/1.42 Caladea,Cambria,"Iowan Old Style",Palatino,Georgia,serif;
 -webkit-text-size-adjust:100%;-webkit-print-color-adjust:exact;print-color-adjust:exact}
body{margin:0;overflow-wrap:anywhere}
h1,h2,h3{margin:0;line-height:1.15;break-after:avoid}
p,ol,ul,figure,blockquote{margin:0}
a{color:var(--accent);font-weight:bold;text-decoration:none}
a:hover{text-decoration:underline}
svg{display:block}
section,.cover{max-width:96rem;margin:1.5rem auto;padding:2rem;background:#fff;box-shadow:0 1px 6px #0002}
h2{display:flex;gap:1em;justify-content:space-between;align-items:baseline;margin-bottom:.6em;padding-bottom:.2em;
 border-bottom:3px double;font-size:1.7rem;font-weight:normal}
h2 small{flex:1;text-align:right;font-size:.9rem;font-style:italic;color:#6b6158}
.table h3,.overview h3{margin:1.1em 0 .35em;color:var(--accent);font-size:1.1rem;font-variant:small-caps;letter-spacing:.05em}
.table ol{padding:0;list-style:none;counter-reset:row;border-top:1px solid;border-bottom:1px solid}
.table li{padding:.2em .5em .2em 2em;text-indent:-2em;break-inside:avoid}
.table li:nth-child(even){background:var(--tint)}
.table li:before{content:counter(row);counter-increment:row;display:inline-block;width:2em;text-indent:0;text-align:center;font-weight:bold}

.cover,.overview,.index{max-width:50rem}
.cover>div{display:flex;flex-direction:column;align-items:center;justify-content:center;gap:1.5rem;min-height:100%;
 padding:3rem 8%;border:3px solid;outline:1px solid;outline-offset:-9px;text-align:center}
h1{font-size:2.9rem;font-weight:normal;text-wrap:balance}
h1.long{font-size:1.6rem}
.cover svg{flex:none;width:min(100%,27rem)}
.hook{max-width:34em;font-size:1.15rem;font-style:italic}
.cover nav{display:flex;flex-wrap:wrap;justify-content:center;gap:.3em 1.6em;font-variant:small-caps;letter-spacing:.05em}
.imprint{color:#6b6158;font-size:.85rem}
.overview p{margin:.4em 0}

.chart{width:100%;max-height:96vh}
.chart a path{fill:transparent}
.chart a:hover path,.chart path:target{fill:#d9a02155}
.intro{margin-bottom:1.3em}
.intro>p{margin:.4em 0}
article{margin-bottom:.7em;padding:.2em 0;break-inside:avoid;scroll-margin-top:1rem}
article:target{background:#fdf5dc;box-shadow:0 0 0 .5em #fdf5dc}
article h3{display:flex;gap:.5em;align-items:baseline;margin-bottom:.3em;padding-bottom:.2em;border-bottom:1px solid;font-size:1.15rem}
article h3 a{flex:none;min-width:1.6em;padding:.2em .3em;border-radius:.8em;background:var(--accent);color:#fff;font-size:.9em;text-align:center}
article h3 small{margin-left:auto;color:#6b6158;font-size:.85rem;font-weight:normal;text-align:right}
article p{margin:.25em 0}
blockquote{margin:.4em 0;padding:.1em .7em;border-left:3px solid var(--accent);background:var(--tint);font-style:italic}
.drawn{color:#6b6158;font-size:.88em}
.exits{margin-top:.3em;padding:0;list-style:none;font-size:.92em}
.exits li{padding-left:1em;text-indent:-1em}
.exits strong{font-weight:normal;font-variant:small-caps;letter-spacing:.03em}

.index p{margin:.5em 0}
.index .chart{max-height:70vh}
.index text,.sheet text{fill:#221d1a;text-anchor:middle}
.sheet{width:fit-content;padding:7mm}

@media screen and (min-width:1100px){
 .keyed{display:grid;grid-template-columns:3fr 2fr;column-gap:2.5rem;align-items:start}
 .keyed h2{grid-column:1/3}
 .keyed figure{position:sticky;top:2vh}
}
@media screen and (max-width:600px){section,.cover{padding:.8rem}h1{font-size:2rem}}
@media print{
 html{background:none;font-size:10pt;line-height:1.3}
 section,.cover,.overview,.index,.sheet{max-width:none;margin:0;padding:0;box-shadow:none}
 body>*+*{break-before:page}
 .cover{page:cover}
 .cover>div{min-height:var(--page);gap:2.2rem}
 h1{font-size:36pt}
 .cover svg{width:115mm}
 .hook{font-size:13pt}
 .overview{font-size:11.5pt}
 h2{white-space:nowrap}
 h2 small,h2 span{overflow:hidden;text-overflow:ellipsis}
 .chart{max-height:calc(var(--page) - 16mm - var(--text))}
 .index .chart{max-height:calc(var(--page) - 85mm)}
 .chart a path,.chart path:target{fill:none!important}
 .table{break-inside:avoid}
 .key{columns:2;column-gap:8mm}
 article:target{background:none;box-shadow:none}
}
)css";

}  // namespace undercroft::io::writing::booklet
