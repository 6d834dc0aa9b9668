// The glue of the smaller module, which lacks some of the functions.

export { default } from "./undercroft.js";
