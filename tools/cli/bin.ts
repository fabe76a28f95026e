#!/usr/bin/env node
import { resolve } from "node:path";
import { runCommand } from "../errors";
import { runCli } from "./commands";

// This runs as build/cli/masterbook-ez.mjs, two folders below the package's root.
await runCommand(() => runCli(process.argv.slice(2), resolve(import.meta.dirname, "../..")));
