// Runs before each test file, also where files share their modules.
import { afterAll } from "vitest";
import { removeScratch } from "../packages/testing/src/index.ts";

afterAll(removeScratch);
