#!/usr/bin/env node
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_crypto = require("node:crypto");
let node_module = require("node:module");
let node_vm = require("node:vm");
// src/cli/code-cache.ts
const CHECKSUM_BYTES = 32;
function runWithCodeCache(folder, entry) {
	const cacheFolder = (0, node_path.join)(folder, ".cache");
	const requireBuiltIn = (0, node_module.createRequire)((0, node_path.join)(folder, entry));
	const loaded = [];
	function load(name) {
		if (!name.startsWith("./")) return requireBuiltIn(name);
		const [filename, cacheFile] = [(0, node_path.join)(folder, name), (0, node_path.join)(cacheFolder, `${name}.${process.version}.${process.arch}`)];
		const source = (0, node_fs.readFileSync)(filename);
		const cachedData = readCode(cacheFile, source);
		const script = new node_vm.Script(`(function (exports, require, module, __dirname) {${source}\n})`, {
			filename,
			cachedData
		});
		loaded.push({
			script,
			cacheFile,
			source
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
function checksumOf(source, code) {
	return (0, node_crypto.createHash)("sha256").update(source).update(code).digest();
}
function readCode(cacheFile, source) {
	try {
		const saved = (0, node_fs.readFileSync)(cacheFile);
		const code = saved.subarray(CHECKSUM_BYTES);
		return checksumOf(source, code).equals(saved.subarray(0, CHECKSUM_BYTES)) ? code : void 0;
	} catch {
		return;
	}
}
function saveCode(cacheFolder, loaded) {
	try {
		(0, node_fs.mkdirSync)(cacheFolder, { recursive: true });
		(0, node_fs.writeFileSync)((0, node_path.join)(cacheFolder, ".gitignore"), "*\n");
		for (const { script, cacheFile, source } of loaded) {
			const code = script.createCachedData();
			(0, node_fs.writeFileSync)(cacheFile, Buffer.concat([checksumOf(source, code), code]));
		}
	} catch {}
}
// src/cli/start.ts
runWithCodeCache((0, node_path.dirname)((0, node_fs.realpathSync)(__filename)), "main.js");
