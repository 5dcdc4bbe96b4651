#!/usr/bin/env node
let node_fs = require("node:fs");
let node_module = require("node:module");
let node_path = require("node:path");
let node_vm = require("node:vm");
let node_zlib = require("node:zlib");
// src/cli/code-cache.ts
const CHECKSUM_BYTES = 4;
function runWithCodeCache(folder, entry) {
	const cacheFolder = (0, node_path.join)(folder, ".cache");
	const requireBuiltIn = (0, node_module.createRequire)((0, node_path.join)(folder, entry));
	const loaded = [];
	function load(name) {
		if (!name.startsWith("./")) return requireBuiltIn(name);
		const [filename, cacheFile] = [(0, node_path.join)(folder, name), (0, node_path.join)(cacheFolder, `${name}.${process.version}.${process.arch}`)];
		const source = (0, node_fs.readFileSync)(filename);
		const sourceChecksum = (0, node_zlib.crc32)(source);
		const cachedData = readCode(cacheFile, sourceChecksum);
		const script = new node_vm.Script(`(function (exports, require, module, __dirname) {${source}\n})`, {
			filename,
			cachedData
		});
		loaded.push({
			script,
			cacheFile,
			sourceChecksum
		});
		const module = { exports: {} };
		script.runInThisContext()(module.exports, load, module, folder);
		return module.exports;
	}
	process.on("exit", () => {
		if (loaded.some(({ script }) => script.cachedDataRejected !== false)) saveCode(cacheFolder, loaded);
	});
	load(`./${entry}`);
}
function readCode(cacheFile, sourceChecksum) {
	try {
		const saved = (0, node_fs.readFileSync)(cacheFile);
		const code = saved.subarray(CHECKSUM_BYTES);
		return saved.readUInt32BE() === (0, node_zlib.crc32)(code, sourceChecksum) ? code : void 0;
	} catch {
		return;
	}
}
function saveCode(cacheFolder, loaded) {
	try {
		(0, node_fs.mkdirSync)(cacheFolder, { recursive: true });
		(0, node_fs.writeFileSync)((0, node_path.join)(cacheFolder, ".gitignore"), "*\n");
		for (const { script, cacheFile, sourceChecksum } of loaded) {
			const [code, checksum] = [script.createCachedData(), Buffer.alloc(CHECKSUM_BYTES)];
			checksum.writeUInt32BE((0, node_zlib.crc32)(code, sourceChecksum));
			(0, node_fs.writeFileSync)(cacheFile, Buffer.concat([checksum, code]));
		}
	} catch {}
}
// src/cli/start.ts
runWithCodeCache(__dirname, "main.js");
