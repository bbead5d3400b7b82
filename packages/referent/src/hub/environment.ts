// The environment's settings for the hub, read as Python's client reads them. An empty one counts as unset.
// The library's `getHFHubCachePath` takes `~` and an empty variable literally.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { HUB_URL } from "@huggingface/hub";
import { explained } from "@referent/common/node";
import { badSetting } from "./faults.ts";

const settingOf = (name: string): string => process.env[name]?.trim() ?? "";
const isOn = (name: string): boolean => /^(1|on|yes|true)$/i.test(settingOf(name));

/** With `~`, `$NAME` and `${NAME}` filled in. */
const pathIn = (name: string): string =>
  settingOf(name)
    .replace(/^~(?=$|[\\/])/, () => homedir())
    .replace(/\$(?:(\w+)|\{(\w+)\})/g, (whole, bare, braced) => process.env[bare ?? braced] ?? whole);

const home = (): string =>
  pathIn("HF_HOME") || join(pathIn("XDG_CACHE_HOME") || join(homedir(), ".cache"), "huggingface");

export const cacheFolder = (): string =>
  pathIn("HF_HUB_CACHE") || pathIn("HUGGINGFACE_HUB_CACHE") || join(home(), "hub");

export const isOffline = (): boolean => isOn("HF_HUB_OFFLINE");

/** The first of these variables that is set. No message shows its value, which may hold a password. */
function addressIn(names: string[], scheme: string, allowed: RegExp): string {
  const name = names.find(settingOf);
  if (name === undefined) return "";
  const address = settingOf(name).includes("://") ? settingOf(name) : `${scheme}://${settingOf(name)}`;
  if (URL.canParse(address) && allowed.test(address)) return address;
  throw badSetting(
    name,
    "it is not an address that can be used",
    `Write it as ${scheme}://HOST:PORT, or unset it.`,
  );
}

export const endpoint = (): string =>
  (addressIn(["HF_ENDPOINT"], "https", /^https?:/i) || HUB_URL).replace(/\/+$/, "");

export const proxyFor = (scheme: "http" | "https"): string =>
  addressIn([`${scheme}_proxy`, `${scheme.toUpperCase()}_PROXY`], "http", /^(https?|socks5?):/i);

/** From the environment, or else the one that `hf auth login` saved. Empty if there is none. */
export async function accessToken(): Promise<string> {
  const name = ["HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"].find(settingOf);
  const file = pathIn("HF_TOKEN_PATH") || join(home(), "token");
  if (!name && (isOn("HF_HUB_DISABLE_IMPLICIT_TOKEN") || !existsSync(file))) return "";
  const token = name ? settingOf(name) : (await explained(readFile(file, "utf8"), file)).trim();
  if (/^[ -~]*$/.test(token)) return token;
  throw badSetting(
    name ?? file,
    "it holds characters that no token has",
    "Copy the token again, or log in again.",
  );
}
