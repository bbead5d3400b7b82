import { Option } from "commander";

export const tierOption = (): Option =>
  new Option(
    "--tier <tier>",
    "base is more accurate and slower, and downloads 500 MB once (default: small)",
  ).choices(["small", "base"]);
