export const id = 588;
export const ids = [588];
export const modules = {

/***/ 3477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qr: () => (/* binding */ divide),
/* harmony export */   Re: () => (/* binding */ subtract),
/* harmony export */   S$: () => (/* binding */ compareNumbers),
/* harmony export */   WQ: () => (/* binding */ add),
/* harmony export */   lw: () => (/* binding */ multiply),
/* harmony export */   xP: () => (/* binding */ modulo),
/* harmony export */   ys: () => (/* binding */ absolute),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _number_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9528);


/** Beside an infinity, or over zero, only the sign of a finite number matters. */
function roughly(n) {
    return Math.sign(Number(n.mantissa)) * ((0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(n) ? Infinity : 1);
}
function aligned(a, b) {
    const exponent = Math.min(a.exponent, b.exponent);
    return [a.mantissa << BigInt(a.exponent - exponent), b.mantissa << BigInt(b.exponent - exponent), exponent];
}
function compareNumbers(a, b) {
    const [left, right] = (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(a) || (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(b) ? [roughly(a), roughly(b)] : aligned(a, b);
    return left < right ? -1 : Number(left > right);
}
function negate(n) {
    return signed({ ...n, mantissa: -n.mantissa }, !(0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegative */ .cI)(n));
}
function absolute(n) {
    return (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegative */ .cI)(n) ? negate(n) : n;
}
/** Only zero needs telling what its sign is. */
function signed(n, negativeZero) {
    return n.mantissa === 0n ? { ...n, negativeZero } : n;
}
function add(a, b) {
    if ((0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(a) || (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(b))
        return (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .fromFloat */ .Jk)(roughly(a) + roughly(b));
    const [left, right, exponent] = aligned(a, b);
    return signed((0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .rounded */ .Wf)(left + right, exponent, Math.max(a.precision, b.precision)), (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegative */ .cI)(a) && (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegative */ .cI)(b));
}
function subtract(a, b) {
    return add(a, negate(b));
}
/** A product widens to as many bits as it needs, up to those of a written number. */
function multiply(a, b) {
    if ((0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(a) || (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(b))
        return (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .fromFloat */ .Jk)(roughly(a) * roughly(b));
    const product = (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .rounded */ .Wf)(a.mantissa * b.mantissa, a.exponent + b.exponent, _number_js__WEBPACK_IMPORTED_MODULE_1__/* .PRECISION */ .Pk.written);
    const size = (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .magnitude */ .VO)(product.mantissa);
    const needed = (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .bitLength */ .ao)(size) - (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .bitLength */ .ao)(size & -size) + 1;
    const precision = Math.max(a.precision, b.precision, needed);
    return signed({ ...product, precision }, (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegative */ .cI)(a) !== (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegative */ .cI)(b));
}
function divide(a, b) {
    if ((0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(a) || (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(b) || b.mantissa === 0n)
        return (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .fromFloat */ .Jk)(roughly(a) / roughly(b));
    const result = (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .quotient */ .y8)(a.mantissa, b.mantissa, a.exponent - b.exponent, Math.max(a.precision, b.precision));
    return signed(result, (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegative */ .cI)(a) !== (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegative */ .cI)(b));
}
function modulo(a, b) {
    if ((0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(a) || (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isInfinite */ .Dh)(b))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8("The remainder of an infinity is not a number.");
    if (b.mantissa === 0n)
        return a;
    const times = (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .rounded */ .Wf)((0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(divide(a, b)), 0, a.precision);
    const product = (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .rounded */ .Wf)(times.mantissa * b.mantissa, times.exponent + b.exponent, a.precision);
    return subtract(a, signed(product, (0,_number_js__WEBPACK_IMPORTED_MODULE_1__/* .isNegative */ .cI)(b)));
}


/***/ }),

/***/ 9540:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   HT: () => (/* binding */ costOfSearch),
/* harmony export */   Nv: () => (/* binding */ checkLength),
/* harmony export */   Rf: () => (/* binding */ spend),
/* harmony export */   _V: () => (/* binding */ joinText),
/* harmony export */   kP: () => (/* binding */ checkDepth),
/* harmony export */   wE: () => (/* binding */ checkCount)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9121);
/* harmony import */ var _unify_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4174);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1708);




const CHARACTERS_PER_ITEM = 64;
/** Values share parts, so a few steps can build one that would take for ever to walk. */
const extents = new WeakMap();
const typeSizes = new WeakMap();
function spend(scope, steps) {
    scope.budget.steps -= steps;
    if (scope.budget.steps < 0) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`Evaluation takes more than the limit of ${_core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.evaluationSteps} steps.`);
    }
}
function checkLength(length) {
    if (length > _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.stringLength) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`A string is longer than the limit of ${_core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.stringLength} characters.`);
    }
}
function checkCount(items) {
    if (items > _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.collectionItems) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`A collection has more than the limit of ${_core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.collectionItems} items.`);
    }
}
function checkDepth(depth) {
    if (depth > _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nestingDepth) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`A value is nested deeper than the limit of ${_core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nestingDepth} levels.`);
    }
}
/** Text is found in linear time, unless what is looked for is long. */
function costOfSearch(subject, part) {
    return subject.length * (part.length >> 10);
}
/** `parts.join(separator)`, refused before it is built if it would be too long. */
function joinText(parts, separator = "") {
    checkLength(parts.reduce((total, part) => total + part.length + separator.length, -separator.length));
    return parts.join(separator);
}
function sizeOfText(text) {
    return Math.floor(text.length / CHARACTERS_PER_ITEM);
}
/** Roughly the work of walking a value. Throws if the value is past a limit. */
function sizeOf(value) {
    return extentOf(value).size;
}
function extentOf(value) {
    if (value.kind === "string")
        return { size: 1 + sizeOfText(value.value), depth: 0 };
    if (value.kind === "number")
        return { size: 1 + Math.min(Math.abs(value.value.exponent) >> 4, 1_000), depth: 0 };
    if (value.kind === "null")
        return { size: sizeOfType(value.type), depth: 0 };
    if (value.kind === "unknown") {
        const { partial, text } = value.term;
        if (partial === undefined)
            return { size: sizeOfType(value.term.type) + sizeOfText(text), depth: 0 };
        return extentOf({ kind: "object", entries: partial.entries, marks: value.marks });
    }
    if (isEmpty(value))
        return { size: sizeOfType(value.elementType), depth: 1 };
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value))
        return extents.get(value.items) ?? measure(value, value.items, []);
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value) || (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isLazy */ .JN)(value))
        return { size: 1, depth: 0 };
    return extents.get(value.entries) ?? measure(value, value.entries, value.entries.keys());
}
function isEmpty(value) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value) ? value.items.length === 0 : (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value) && !(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isLazy */ .JN)(value) && value.entries.size === 0;
}
/** A null, a symbol or an empty list is as slow to convert as its type is large. */
function sizeOfType(type = "any") {
    if (typeof type === "string")
        return 1;
    const size = typeSizes.get(type) ?? (0,_unify_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(type).reduce((total, part) => total + sizeOfType(part), 1);
    checkSize(size);
    typeSizes.set(type, size);
    return size;
}
function checkSize(size) {
    if (size > _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.valueSize)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`A value holds more than the limit of ${_core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.valueSize} items.`);
}
function measure(collection, contents, keys) {
    const children = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .childrenOf */ .LU)(collection);
    checkCount(children.length);
    let [size, depth] = [1, 1];
    for (const key of keys)
        size += sizeOfText(key);
    for (const child of children) {
        const extent = extentOf(child);
        size += extent.size;
        depth = Math.max(depth, extent.depth + 1);
    }
    checkDepth(depth);
    checkSize(size);
    // Small ones are quicker to measure again than to remember.
    if (size > 16)
        extents.set(contents, { size, depth });
    return { size, depth };
}


/***/ }),

/***/ 758:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ convert),
/* harmony export */   m: () => (/* binding */ required)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3397);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9179);
/* harmony import */ var _number_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9528);
/* harmony import */ var _sets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4916);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5446);
/* harmony import */ var _unify_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4174);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1708);








const BOOLS = new Map([
    ["true", true],
    ["1", true],
    ["false", false],
    ["0", false],
]);
/** Terraform's automatic conversion, with `optional()` defaults applied. Marks stay where they are. */
function convert(value, type) {
    if (type === "any" || type === value.kind)
        return value;
    if (value.kind === "null")
        return { ...value, type };
    if (value.kind === "unknown")
        return convertUnknown(value, type);
    const converted = typeof type === "string" ? convertPrimitive(value, type) : convertStructure(value, type);
    return converted ?? mismatch(value, type);
}
function mismatch(value, type) {
    const given = value.kind === "string" && typeof type === "string" ? "a string that does not spell one" : (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(value);
    return (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)(`Expected ${(0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .withArticle */ .vJ)((0,_unify_js__WEBPACK_IMPORTED_MODULE_6__/* .kindOfType */ .OF)(type))}, but this is ${given}.`);
}
function convertUnknown(value, type) {
    if (value.term.type === type)
        return value;
    if (typeof type === "string" && value.term.partial)
        return (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)(`Expected ${(0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .withArticle */ .vJ)(type)}, but this is a map.`);
    const isMap = typeof type !== "string" && type.kind === "map";
    const partial = isMap ? value.term.partial : undefined;
    if (!isMap || !partial)
        return (0,_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .retyped */ .sh)(value, type);
    const entries = new Map([...partial.entries].map(([key, item]) => [key, convert(item, type.element)]));
    return (0,_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .retyped */ .sh)(value, type, { entries, rest: partial.rest });
}
function convertPrimitive(value, type) {
    if (type === "string" && value.kind === "number")
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj)((0,_number_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(value.value), value.marks);
    if (type === "string" && value.kind === "bool")
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj)(String(value.value), value.marks);
    if (value.kind !== "string")
        return undefined;
    if (type === "number") {
        const parsed = (0,_number_js__WEBPACK_IMPORTED_MODULE_3__/* .parseNumber */ .$J)(value.value);
        return parsed && (0,_number_js__WEBPACK_IMPORTED_MODULE_3__/* .numberValue */ .Vg)(parsed, value.marks);
    }
    const truth = BOOLS.get(value.value);
    return truth === undefined ? undefined : (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .bool */ .lc)(truth, value.marks);
}
function convertStructure(value, type) {
    const { marks } = value;
    if (type.kind === "object") {
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isMapping */ .pi)(value) ? { kind: "object", entries: convertAttributes(value.entries, type), marks } : undefined;
    }
    if (type.kind === "map") {
        if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isMapping */ .pi)(value))
            return undefined;
        const keys = [...value.entries.keys()];
        const { items, elementType } = convertItems([...value.entries.values()], type, value.elementType);
        return { kind: "map", entries: new Map(keys.map((key, at) => [key, items[at] ?? _value_js__WEBPACK_IMPORTED_MODULE_7__/* .NULL */ .Cq])), elementType, marks };
    }
    if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isSequence */ .wZ)(value))
        return undefined;
    if (type.kind === "tuple") {
        if (value.kind !== "tuple" || value.items.length !== type.elements.length)
            return undefined;
        return { kind: "tuple", items: value.items.map((item, at) => convert(item, type.elements[at] ?? "any")), marks };
    }
    if (value.kind === type.kind && (type.element === "any" || type.element === value.elementType))
        return value;
    const { items, elementType } = convertItems(value.items, type, value.elementType);
    return { kind: type.kind, items: type.kind === "set" ? (0,_sets_js__WEBPACK_IMPORTED_MODULE_4__/* .setItems */ .j)(items) : items, elementType, marks };
}
function convertItems(given, type, old) {
    const items = given.map((item) => convert(item, type.element));
    if (items.length === 0 && old && !mayConvert(old, type.element))
        (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)(`The ${type.kind} has the wrong type of items.`);
    if (!(0,_unify_js__WEBPACK_IMPORTED_MODULE_6__/* .holdsAny */ .Ng)(type.element))
        return { items, elementType: type.element };
    if (items.length === 0)
        return { items, elementType: type.element === "any" ? (old ?? "any") : type.element };
    const elementType = (0,_unify_js__WEBPACK_IMPORTED_MODULE_6__/* .commonType */ .cJ)(items) ?? (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)(`All items of a ${type.kind} must have the same type.`);
    return { items: items.map((item) => convert(item, elementType)), elementType };
}
function mayConvert(from, to) {
    return from === "any" || to === "any" || typeof from === typeof to;
}
function convertAttributes(entries, type) {
    const converted = new Map();
    for (const [name, attribute] of type.attributes) {
        const given = entries.get(name);
        if (given === undefined && !type.optional?.has(name)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8(`The attribute ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)} is required.`);
        }
        const fallback = given === undefined || given.kind === "null" ? type.optional?.get(name) : undefined;
        converted.set(name, convert(fallback ?? given ?? _value_js__WEBPACK_IMPORTED_MODULE_7__/* .NULL */ .Cq, attribute));
    }
    return converted;
}
/** For operands and keys, where null will not do. */
function required(value, type) {
    return value.kind === "null" ? mismatch(value, type === "any" ? "string" : type) : convert(value, type);
}


/***/ }),

/***/ 9828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dj: () => (/* binding */ callFormula),
/* harmony export */   K6: () => (/* binding */ formulaOf),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   vp: () => (/* binding */ showValue)
/* harmony export */ });
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8275);
/* harmony import */ var _number_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9528);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8537);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1708);





const MOST_ITEMS_SHOWN = 20;
/** For reports: `coder-${workspace.id}`. Never a sample or a sensitive value. */
function showValue(value) {
    const formula = formulaOf(value);
    // Only a string template's formula starts with a quote: operators' are in parentheses.
    if (formula.startsWith('"'))
        return formula.slice(1, -1);
    const isLiteral = value.kind !== "unknown" && value.marks.formula === undefined && !value.marks.sensitive;
    return isLiteral ? formula : `\${${formula}}`;
}
/** An expression for the value, to print inside another. */
function formulaOf(value) {
    if (value.marks.formula !== undefined)
        return value.marks.formula;
    if (value.marks.sensitive)
        return "sensitive";
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value))
        return `[${abridged(value.items, formulaOf)}]`;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value))
        return showEntries(value.entries, value.marks);
    if (value.kind === "null")
        return "null";
    if (value.kind === "bool")
        return String(value.value);
    if (value.kind === "number")
        return (0,_number_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(value.value);
    if (value.kind === "string")
        return `"${value.value}"`;
    const { text, partial } = value.term;
    if (partial)
        return `merge(${showEntries(partial.entries, value.marks)}, ${(0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolNames */ .Pm)(partial.rest).join(", ")})`;
    const [name] = (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolNames */ .Pm)(text);
    const shown = (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(text);
    return name !== undefined && shown === `\${${name}}` ? name : `"${shown}"`;
}
function callFormula(name, args) {
    return `${name}(${abridged(args, formulaOf)})`;
}
function showEntries(entries, { keyFormulas }) {
    const name = (key) => (keyFormulas?.has(key) ? `(${keyFormulas.get(key)})` : key);
    return `{${abridged((0,_order_js__WEBPACK_IMPORTED_MODULE_4__/* .sortedEntries */ .C)(entries), ([key, item]) => `${name(key)} = ${formulaOf(item)}`)}}`;
}
function abridged(items, show) {
    const shown = items.slice(0, MOST_ITEMS_SHOWN).map((item) => (0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(show(item)));
    return [...shown, ...(items.length > MOST_ITEMS_SHOWN ? ["…"] : [])].join(", ");
}
/** Equal exactly when the values are certainly the same. A list and a tuple of the same items count as the same. */
function fingerprint(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isSequence */ .wZ)(value))
        return `[${value.items.map(fingerprint).join()}]`;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value)) {
        return `{${(0,_order_js__WEBPACK_IMPORTED_MODULE_4__/* .sortedEntries */ .C)(value.entries).map(([key, item]) => `${JSON.stringify(key)}:${fingerprint(item)}`)}}`;
    }
    if (value.kind === "null")
        return "null";
    if (value.kind === "number")
        return (0,_number_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(value.value);
    return JSON.stringify(value.kind === "unknown" ? (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(value.term.text) : value.value);
}


/***/ }),

/***/ 9179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Kg: () => (/* binding */ failLazily),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   t4: () => (/* binding */ located),
/* harmony export */   vJ: () => (/* binding */ withArticle),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);

/** Gives a range to an error that has none yet. */
function locate(error, range) {
    if (error instanceof RangeError && error.message.includes("call stack")) {
        return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC("Expressions and the references between them are nested too deeply.", range);
    }
    if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8) || error.range !== undefined)
        return error;
    return Object.assign(error, { range });
}
function located(range, compute) {
    try {
        return compute();
    }
    catch (error) {
        throw locate(error, range);
    }
}
/** The result, or the error that the language allows to be ignored. Limits are never ignored. */
function attempt(compute) {
    try {
        return compute();
    }
    catch (error) {
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8 && !(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC))
            return error;
        throw error;
    }
}
function fail(message) {
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8(message);
}
/** For a message that is costly to word, since `try` throws most of them away. */
function failLazily(word) {
    throw Object.defineProperty(new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8(""), "message", { get: word });
}
/** `a string`, `an object` or `null`: names what was given without printing it. */
function kindOf(value) {
    if (value.kind === "null")
        return "null";
    const type = value.kind === "unknown" ? (value.term.type ?? "value") : value.kind;
    return withArticle(typeof type === "string" ? type : type.kind);
}
function withArticle(noun) {
    return `${noun === "object" ? "an" : "a"} ${noun}`;
}


/***/ }),

/***/ 5244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ asInteger),
/* harmony export */   OL: () => (/* binding */ ANY_LIST),
/* harmony export */   P7: () => (/* binding */ asStrings),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   SL: () => (/* binding */ ANY_SET),
/* harmony export */   Te: () => (/* binding */ texts),
/* harmony export */   eP: () => (/* binding */ onStrings),
/* harmony export */   i: () => (/* binding */ asNumber),
/* harmony export */   m0: () => (/* binding */ stringTest),
/* harmony export */   n5: () => (/* binding */ STRINGS),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   oJ: () => (/* binding */ asString)
/* harmony export */ });
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9540);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9179);
/* harmony import */ var _number_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9528);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3630);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1708);





const STRINGS = { kind: "list", element: "string" };
const ANY_LIST = { kind: "list", element: "any" };
const ANY_SET = { kind: "set", element: "any" };
function asString(value) {
    return value.kind === "string" ? value.value : (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)("Expected a string, but this is null.");
}
function asNumber(value) {
    return value.kind === "number" ? value.value : (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)("Expected a number, but this is null.");
}
function asInteger(value) {
    return (0,_number_js__WEBPACK_IMPORTED_MODULE_2__/* .toInteger */ .yJ)(asNumber(value));
}
function asStrings(value) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .childrenOf */ .LU)(value).map(asString);
}
function text(value) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .cleanText */ .X5)(value));
}
function texts(values) {
    (0,_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(values.length);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(values.map(text), "string");
}
function integer(value) {
    return (0,_number_js__WEBPACK_IMPORTED_MODULE_2__/* .numberValue */ .Vg)((0,_number_js__WEBPACK_IMPORTED_MODULE_2__/* .fromInteger */ .Ro)(value));
}
/** A function from strings, as many as `compute` names, to a string. */
function onStrings(compute) {
    const parameters = Array.from({ length: compute.length }, () => "string");
    return { parameters, returns: "string", run: (args) => text(compute(...args.map(asString))) };
}
function stringTest(test) {
    return { parameters: ["string", "string"], returns: "bool", run: ([a, b]) => (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .bool */ .lc)(test(asString(a), asString(b))) };
}


/***/ }),

/***/ 8275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ withOrigin),
/* harmony export */   Fd: () => (/* binding */ deepMarks),
/* harmony export */   Gu: () => (/* binding */ influence),
/* harmony export */   If: () => (/* binding */ joinAll),
/* harmony export */   T$: () => (/* binding */ withMarks),
/* harmony export */   hq: () => (/* binding */ joinMarks),
/* harmony export */   mw: () => (/* binding */ computedMarks),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1708);

const NOWHERE = [];
const MOST_KEY_FORMULAS = 16;
/** The first formula wins. */
function joinMarks(...marks) {
    return joinAll(marks);
}
/** `joinMarks` for lists too long to spread. */
function joinAll(all) {
    const marks = all.filter((each) => each !== _value_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_MARKS */ .DE);
    if (marks.length < 2)
        return marks[0] ?? _value_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_MARKS */ .DE;
    const origins = new Set();
    let { inputs, sensitive, formula, keyFormulas } = _value_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_MARKS */ .DE;
    let merged;
    for (const each of marks) {
        if (each.origin)
            origins.add(each.origin);
        sensitive ||= each.sensitive;
        formula ??= each.formula;
        keyFormulas = bothKeyFormulas(keyFormulas, each.keyFormulas);
        if (inputs.size === 0)
            inputs = each.inputs;
        if (each.inputs === inputs)
            continue;
        for (const input of each.inputs) {
            if (inputs.has(input))
                continue;
            merged ??= new Set(inputs);
            inputs = merged.add(input);
        }
    }
    const from = [...origins];
    return { origin: from.length > 1 ? { from } : from[0], inputs, sensitive, formula, keyFormulas };
}
function bothKeyFormulas(a, b) {
    if (!a || !b || a === b || a.size >= MOST_KEY_FORMULAS)
        return a ?? b;
    return [...b.keys()].every((key) => a.has(key)) ? a : new Map([...a, ...b]);
}
function withMarks(value, marks) {
    return marks === _value_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_MARKS */ .DE ? value : { ...value, marks: joinAll([value.marks, marks]) };
}
function withOrigin(value, range, name) {
    const { origin: old, inputs, sensitive, formula, keyFormulas } = value.marks;
    const from = old === undefined ? NOWHERE : old.range === undefined && old.name === undefined ? old.from : [old];
    const origin = name === undefined ? { range, from } : { range, name, from };
    return { ...value, marks: { origin, inputs, sensitive, formula, keyFormulas } };
}
/** What a value passes on when it only decides between others: everything but its formula. */
function influence(marks) {
    return marks.formula === undefined ? marks : { ...marks, formula: undefined };
}
function deepMarks(value) {
    const found = [];
    const visit = (each) => {
        found.push(each.marks);
        const partial = each.kind === "unknown" ? each.term.partial : undefined;
        for (const child of partial?.entries.values() ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(each))
            visit(child);
    };
    visit(value);
    return joinAll(found);
}
/** The marks of a result computed from the whole of each operand. */
function computedMarks(operands, formula) {
    const marks = joinAll(operands.map(deepMarks));
    const isPlain = marks.formula === undefined && marks.keyFormulas === undefined;
    return isPlain ? marks : { ...marks, formula: shortened(formula()), keyFormulas: undefined };
}
const LONGEST_FORMULA = 400;
/** Formulas nest, so without a bound they could double at every step. */
function shortened(formula) {
    if (formula.length <= LONGEST_FORMULA)
        return formula;
    return `${formula.slice(0, LONGEST_FORMULA).toWellFormed()}…${formula.startsWith('"') ? '"' : ""}`;
}


/***/ }),

/***/ 9528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ parseNumber),
/* harmony export */   Ag: () => (/* binding */ toJsNumber),
/* harmony export */   Dh: () => (/* binding */ isInfinite),
/* harmony export */   Jk: () => (/* binding */ fromFloat),
/* harmony export */   Pk: () => (/* binding */ PRECISION),
/* harmony export */   QQ: () => (/* binding */ roundDecimal),
/* harmony export */   Ro: () => (/* binding */ fromInteger),
/* harmony export */   VO: () => (/* binding */ magnitude),
/* harmony export */   Vg: () => (/* binding */ numberValue),
/* harmony export */   Wf: () => (/* binding */ rounded),
/* harmony export */   Z5: () => (/* binding */ exactDecimal),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   ao: () => (/* binding */ bitLength),
/* harmony export */   cI: () => (/* binding */ isNegative),
/* harmony export */   gI: () => (/* binding */ shortestDecimal),
/* harmony export */   n8: () => (/* binding */ positional),
/* harmony export */   wP: () => (/* binding */ isWhole),
/* harmony export */   xv: () => (/* binding */ truncate),
/* harmony export */   y8: () => (/* binding */ quotient),
/* harmony export */   yJ: () => (/* binding */ toInteger)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9470);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9121);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1708);



/** Written numbers get 512 bits, counts 64, and the results of floating-point functions 53. */
const PRECISION = { written: 512, count: 64, float: 53 };
const DECIMAL = /^([-+]?)(\d*)(?:\.(\d*))?(?:([eEpP])([-+]?\d+))?$/;
function number(n, marks = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_MARKS */ .DE) {
    const written = Number.isSafeInteger(n) ? undefined : parseNumber(String(n));
    return numberValue(written ?? fromFloat(n, PRECISION.written), marks);
}
function numberValue(value, marks = _value_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_MARKS */ .DE) {
    return { kind: "number", value, marks };
}
function fromInteger(n, precision = PRECISION.count) {
    const mantissa = BigInt(n);
    return rounded(mantissa, 0, Math.max(precision, bitLength(mantissa)));
}
function fromFloat(n, precision = PRECISION.float) {
    if (Number.isNaN(n))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8("The result is not a number.");
    if (!Number.isFinite(n))
        return { mantissa: n < 0 ? -1n : 1n, exponent: Infinity, precision };
    let [scaled, exponent] = [n, 0];
    for (; !Number.isInteger(scaled); exponent--)
        scaled *= 2;
    return rounded(BigInt(scaled), exponent, precision);
}
function parseNumber(text) {
    if (/^\d{1,15}$/.test(text))
        return { mantissa: BigInt(text), exponent: 0, precision: PRECISION.written };
    if (/^[-+]?[Ii]nf$/.test(text))
        return fromFloat(text.startsWith("-") ? -Infinity : Infinity, PRECISION.written);
    const [, sign = "", whole = "", fraction = "", marker = "e", power = "0"] = DECIMAL.exec(text) ?? [];
    if (whole + fraction === "")
        return undefined;
    if (text.length > _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.numberDigits || Math.abs(Number(power)) > _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.numberDigits)
        throw tooManyDigits();
    const digits = BigInt(whole + fraction) * (sign === "-" ? -1n : 1n);
    if (digits === 0n)
        return { ...fromInteger(0, PRECISION.written), negativeZero: sign === "-" };
    const twos = Number(power) - fraction.length;
    const fives = marker.toLowerCase() === "e" ? twos : -fraction.length;
    const scale = 5n ** BigInt(Math.abs(fives));
    return fives < 0
        ? quotient(digits, scale, twos, PRECISION.written)
        : rounded(digits * scale, twos, PRECISION.written);
}
function tooManyDigits() {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`A number has more than the limit of ${_core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.numberDigits} digits.`);
}
function magnitude(n) {
    return n < 0n ? -n : n;
}
function bitLength(n) {
    const hex = magnitude(n).toString(16);
    return hex.length * 4 - (Math.clz32(Number.parseInt(hex.charAt(0), 16)) - 28);
}
/** Rounds to nearest, ties to even. A fraction's mantissa ends up odd, so only fractions have negative exponents. */
function rounded(mantissa, exponent, precision) {
    if (mantissa === 0n)
        return { mantissa, exponent: 0, precision };
    const bits = bitLength(mantissa);
    if (Math.abs(exponent + bits) > _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.numberDigits * Math.log2(10))
        throw tooManyDigits();
    let kept = magnitude(mantissa);
    let shift = Math.max(0, bits - precision);
    if (shift > 0) {
        const half = 1n << BigInt(shift - 1);
        const dropped = kept & (half * 2n - 1n);
        kept >>= BigInt(shift);
        if (dropped > half || (dropped === half && kept % 2n === 1n))
            kept++;
    }
    if (exponent + shift < 0) {
        const zeros = bitLength(kept & -kept) - 1;
        kept >>= BigInt(zeros);
        shift += zeros;
    }
    return { mantissa: mantissa < 0n ? -kept : kept, exponent: exponent + shift, precision };
}
/** `top / bottom × 2^exponent`. One extra bit records a remainder, so that rounding sees it. */
function quotient(top, bottom, exponent, precision) {
    const shift = Math.max(0, precision + 2 + bitLength(bottom) - bitLength(top));
    const scaled = magnitude(top) << BigInt(shift);
    const digits = (scaled / magnitude(bottom)) * 2n + (scaled % bottom === 0n ? 0n : 1n);
    return rounded(top < 0n === bottom < 0n ? digits : -digits, exponent - shift - 1, precision);
}
function isNegative(n) {
    return n.mantissa < 0n || n.negativeZero === true;
}
function isInfinite(n) {
    return n.exponent === Infinity;
}
function isWhole(n) {
    return n.exponent >= 0 && !isInfinite(n);
}
/** Towards zero. */
function truncate(n) {
    if (isInfinite(n))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8("A finite number is required.");
    return n.exponent >= 0 ? n.mantissa << BigInt(n.exponent) : n.mantissa / (1n << BigInt(-n.exponent));
}
function toJsNumber(n) {
    if (n.exponent >= 0)
        return Number(n.mantissa) * 2 ** n.exponent;
    const near = rounded(n.mantissa, n.exponent, PRECISION.float);
    return Number(near.mantissa) * 2 ** Math.ceil(near.exponent / 2) * 2 ** Math.floor(near.exponent / 2);
}
function toInteger(n) {
    if (!isWhole(n) || BigInt.asIntN(64, truncate(n)) !== truncate(n)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceError */ .c8("A whole number that fits in 64 bits is required.");
    }
    return toJsNumber(n);
}
function exactDecimal(mantissa, exponent) {
    const size = magnitude(mantissa);
    const text = String(exponent >= 0 ? size << BigInt(exponent) : size * 5n ** BigInt(-exponent));
    return { digits: withoutTrailingZeros(text), point: size === 0n ? 0 : text.length + Math.min(exponent, 0) };
}
function withoutTrailingZeros(digits) {
    let end = digits.length;
    while (digits[end - 1] === "0")
        end--;
    return digits.slice(0, end);
}
/** Keeps `length` digits; to nearest and then even, unless told whether to go `up`. */
function roundDecimal({ digits, point }, length, up) {
    if (length >= digits.length)
        return { digits, point };
    if (length < 0)
        return { digits: "", point: 0 };
    const [kept, dropped] = [digits.slice(0, length), digits.slice(length)];
    const goesUp = up ?? (dropped === "5" ? /[13579]$/.test(kept) : dropped > "5");
    const result = goesUp ? String(BigInt(kept) + 1n) : kept;
    return { digits: withoutTrailingZeros(result), point: point + result.length - kept.length };
}
/** The fewest digits that lie within half a unit in the last place. */
function shortestDecimal(n) {
    const exact = exactDecimal(n.mantissa, n.exponent);
    const shift = n.precision + 1 - bitLength(n.mantissa);
    const widened = magnitude(n.mantissa) << BigInt(shift);
    const lower = exactDecimal(widened - 1n, n.exponent - shift).digits;
    const upper = exactDecimal(widened + 1n, n.exponent - shift).digits;
    const inclusive = (widened & 2n) === 0n;
    for (let at = 0; at < exact.digits.length; at++) {
        const [low, digit, high] = [Number(lower[at] ?? 0), Number(exact.digits[at]), Number(upper[at] ?? 0)];
        const mayGoDown = low !== digit || (inclusive && at + 1 === lower.length);
        const mayGoUp = digit !== high && (inclusive || digit + 1 < high || at + 1 < upper.length);
        if (mayGoDown || mayGoUp)
            return roundDecimal(exact, at + 1, mayGoDown && mayGoUp ? undefined : mayGoUp);
    }
    return exact;
}
function positional({ digits, point }, places = Math.max(0, digits.length - point)) {
    const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
    const fraction = point < 0 ? "0".repeat(-point) + digits : digits.slice(point);
    return places === 0 ? whole : `${whole}.${fraction.slice(0, places).padEnd(places, "0")}`;
}
function formatNumber(n) {
    if (isInfinite(n))
        return n.mantissa < 0n ? "-Inf" : "+Inf";
    if (n.negativeZero)
        return "-0";
    if (isWhole(n) && bitLength(n.mantissa) + n.exponent < n.precision)
        return String(truncate(n));
    return (n.mantissa < 0n ? "-" : "") + positional(shortestDecimal(n));
}


/***/ }),

/***/ 8537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ sortedEntries),
/* harmony export */   K: () => (/* binding */ compareStrings)
/* harmony export */ });
/** By code point, as Go compares UTF-8; JavaScript's own order puts emoji before U+E000. */
function compareStrings(a, b) {
    if (a === b)
        return 0;
    let at = 0;
    while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at))
        at++;
    return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
function sortedEntries(entries) {
    return [...entries].sort(([a], [b]) => compareStrings(a, b));
}


/***/ }),

/***/ 1023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tz: () => (/* binding */ callsIn),
/* harmony export */   cl: () => (/* binding */ staticPath),
/* harmony export */   ii: () => (/* binding */ referencesIn)
/* harmony export */ });
/* harmony import */ var _parser_children_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9262);

/** The names that no enclosing `for` binds, in source order, each with the attribute names directly after it. */
function referencesIn(expression) {
    const found = [];
    function visit(node, bound) {
        const names = namesOf(node);
        if (names) {
            if (!bound.includes(names[0]))
                found.push({ names, range: node.range });
            return;
        }
        for (const child of (0,_parser_children_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .L)(node)) {
            const inLoop = node.kind === "for" && child !== node.collection;
            visit(child, inLoop ? [...bound, node.keyName, node.valueName] : bound);
        }
    }
    visit(expression, []);
    return found;
}
/** Every function call, outer ones first. */
function callsIn(expression) {
    const inner = (0,_parser_children_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .L)(expression).flatMap(callsIn);
    return expression.kind === "call" ? [expression, ...inner] : inner;
}
/** `a.b[0]["k"]` as `["a", "b", 0, "k"]`. Undefined for anything but a name followed by constant steps. */
function staticPath(expression) {
    if (expression.kind === "variable")
        return [expression.name];
    if (expression.kind !== "attribute" && expression.kind !== "index")
        return undefined;
    const step = expression.kind === "attribute" ? expression.name : constantKey(expression.key);
    return step === undefined ? undefined : staticPath(expression.target)?.concat(step);
}
function constantKey(key) {
    if (key.kind === "string")
        return key.value;
    return key.kind === "number" ? Number(key.digits) : undefined;
}
function namesOf(node) {
    if (node.kind === "variable")
        return [node.name];
    if (node.kind !== "attribute")
        return undefined;
    const before = namesOf(node.target);
    return before && [...before, node.name];
}


/***/ }),

/***/ 4916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ distinct),
/* harmony export */   j: () => (/* binding */ setItems)
/* harmony export */ });
/* harmony import */ var _arithmetic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3477);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9828);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8275);
/* harmony import */ var _number_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9528);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8537);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1708);






/** The first of each, in order, also marked with what its repeats depend on. */
function distinct(items) {
    const firsts = new Map();
    for (const item of items) {
        const key = (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(item);
        const first = firsts.get(key);
        firsts.set(key, first ? (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .withMarks */ .T$)(first, (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .influence */ .Gu)((0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .deepMarks */ .Fd)(item))) : item);
    }
    return [...firsts.values()];
}
/** Distinct and in Terraform's order: known values, then unknown ones, then null. */
function setItems(items) {
    const rank = ({ kind }) => ["unknown", "null"].indexOf(kind);
    return distinct(items)
        .map((item) => ({ item, key: item.kind === "string" ? item.value : sortKey(item) }))
        .sort(({ item: a, key: left }, { item: b, key: right }) => a.kind === "number" && b.kind === "number"
        ? (0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_0__/* .compareNumbers */ .S$)(a.value, b.value)
        : rank(a) - rank(b) || (0,_order_js__WEBPACK_IMPORTED_MODULE_5__/* .compareStrings */ .K)(left, right))
        .map(({ item }) => item);
}
/** Terraform orders collections by the text that it hashes them with. */
function sortKey(value) {
    const each = (items) => items.map((item) => `${sortKey(item)};`).join("");
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isSequence */ .wZ)(value))
        return value.kind === "tuple" ? `<${each(value.items)}>` : `[${each(value.items)}]`;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value)) {
        const entries = (0,_order_js__WEBPACK_IMPORTED_MODULE_5__/* .sortedEntries */ .C)(value.entries);
        if (value.kind === "object")
            return `<${each(entries.map(([, item]) => item))}>`;
        return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${sortKey(item)};`).join("")}}`;
    }
    if (value.kind === "number") {
        return Math.abs((0,_number_js__WEBPACK_IMPORTED_MODULE_3__/* .toJsNumber */ .Ag)(value.value)) < 1e10
            ? (0,_number_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(value.value)
            : (0,_number_js__WEBPACK_IMPORTED_MODULE_3__/* .toJsNumber */ .Ag)(value.value).toExponential();
    }
    return value.kind === "null" ? "~" : (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(value);
}


/***/ }),

/***/ 5446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ knownEntries),
/* harmony export */   G: () => (/* binding */ isFallible),
/* harmony export */   MF: () => (/* binding */ splitSymbols),
/* harmony export */   Pe: () => (/* binding */ isNotNull),
/* harmony export */   Pt: () => (/* binding */ hasLiteralText),
/* harmony export */   sh: () => (/* binding */ retyped),
/* harmony export */   sp: () => (/* binding */ partialMap),
/* harmony export */   un: () => (/* binding */ derived)
/* harmony export */ });
/* harmony import */ var _core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3185);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9828);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8275);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1708);




/** The result of an operation that cannot be carried out: the same symbol for the same operation and operands. */
function derived(operation, operands, display, facts = {}) {
    const text = (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .symbol */ .HR)(display, `${operation}(${operands.map(_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj).join()})`);
    const fallible = facts.fallible ?? operands.some(isFallible);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)({ ...facts, text, fallible }, (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .computedMarks */ .mw)(operands, () => display));
}
function isFallible(value) {
    return value.kind === "unknown" ? value.term.fallible === true : !(0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isLazy */ .JN)(value) && (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .childrenOf */ .LU)(value).some(isFallible);
}
function isNotNull(value) {
    if (value.kind !== "unknown")
        return value.kind !== "null";
    return value.term.notNull === true || value.term.partial !== undefined || hasLiteralText(value);
}
/** Literal text at even places, symbols at odd ones. */
function splitSymbols(text) {
    return text.split(/(\uFDD0[^\uFDD2]*\uFDD2)/);
}
function hasLiteralText({ term }) {
    return splitSymbols(term.text).some((part) => part !== "" && !(0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .isSymbolic */ .pE)(part));
}
function partialMap(entries, rest, marks) {
    const text = entries.size === 0 ? rest : (0,_core_symbolic_js__WEBPACK_IMPORTED_MODULE_0__/* .symbol */ .HR)("merge(…)", `partial(${(0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)(entries))},${rest})`);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)({ text, notNull: true, partial: { entries, rest } }, marks);
}
/** The entries that a map, or a partly known one, certainly has. */
function knownEntries(value) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value))
        return value.entries;
    return value.kind === "unknown" ? value.term.partial?.entries : undefined;
}
/** Inherits from the old term, whose members may be getters that must not run yet. */
function retyped(value, type, partial) {
    const term = Object.create(value.term, {
        type: { value: type },
        ...(partial && { partial: { value: partial } }),
    });
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(term, value.marks);
}


/***/ }),

/***/ 3630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X5: () => (/* binding */ cleanText),
/* harmony export */   qB: () => (/* binding */ mayCompose),
/* harmony export */   u1: () => (/* binding */ concatenate)
/* harmony export */ });
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9540);
/* harmony import */ var _convert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(758);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9828);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9179);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8275);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5446);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1708);







/** Terraform keeps every string in composed form. */
function cleanText(text) {
    (0,_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .checkLength */ .Nv)(text.length);
    if (!mayCompose(text))
        return text;
    // Otherwise a pull request could spell out a symbol, and pass a change off as no change.
    if (/[\uFDD0-\uFDD2]/.test(text))
        return (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .fail */ .fJ)("Text cannot hold the Unicode noncharacters U+FDD0 to U+FDD2.");
    // As in Go, a joiner breaks up each run of over 30 accents. Sorting a longer run takes quadratic time.
    const streamSafe = text.replace(/(?:(?!\u034F)\p{M}){30}(?=(?!\u034F)\p{M})/gu, "$&\u034F");
    return streamSafe.toWellFormed().normalize("NFC");
}
function mayCompose(text) {
    return /[\u0300-\uffff]/.test(text);
}
/** A string's characters, or an unknown string's symbolic text. */
function textOfValue(value) {
    const text = (0,_convert_js__WEBPACK_IMPORTED_MODULE_1__/* .required */ .m)(value, "string");
    if (text.kind === "unknown")
        return text.term.text;
    return text.kind === "string" ? text.value : "";
}
/** Joins strings, keeping literal text around whatever is unknown or comes from a sample. */
function concatenate(parts) {
    const text = (0,_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .joinText */ ._V)(parts.map(textOfValue));
    const marks = (0,_marks_js__WEBPACK_IMPORTED_MODULE_4__/* .computedMarks */ .mw)(parts, () => `"${parts.map((part) => (0,_marks_js__WEBPACK_IMPORTED_MODULE_4__/* .shortened */ .vI)((0,_describe_js__WEBPACK_IMPORTED_MODULE_2__/* .showValue */ .vp)(part))).join("")}"`);
    if (!parts.some((part) => part.kind === "unknown"))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .Yj)(cleanText(text), marks);
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5)({ text, type: "string", notNull: true, fallible: parts.some(_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .isFallible */ .G) }, marks);
}


/***/ }),

/***/ 4174:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Ng: () => (/* binding */ holdsAny),
/* harmony export */   OF: () => (/* binding */ kindOfType),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   cJ: () => (/* binding */ commonType),
/* harmony export */   n6: () => (/* binding */ sameType)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1708);

function typeOf(value) {
    switch (value.kind) {
        case "string":
        case "number":
        case "bool":
            return value.kind;
        case "null":
            return value.type ?? "any";
        case "unknown":
            return value.term.type ?? "any";
        case "tuple":
            return { kind: "tuple", elements: value.items.map(typeOf) };
        case "object":
            if ((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isLazy */ .JN)(value))
                return "any";
            return { kind: "object", attributes: new Map([...value.entries].map(([key, item]) => [key, typeOf(item)])) };
        case "list":
        case "set":
            return { kind: value.kind, element: value.elementType ?? commonType(value.items) ?? "any" };
        case "map":
            if (value.elementType === undefined && (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isLazy */ .JN)(value))
                return "any";
            return { kind: "map", element: value.elementType ?? commonType([...value.entries.values()]) ?? "any" };
    }
}
function commonType(values) {
    return unify(values.map(typeOf));
}
function kindOfType(type) {
    return typeof type === "string" ? type : type.kind;
}
function partsOf(type) {
    if (typeof type === "string")
        return [];
    if (type.kind === "tuple")
        return type.elements;
    return type.kind === "object" ? [...type.attributes.values()] : [type.element];
}
function holdsAny(type) {
    return type === "any" || partsOf(type).some(holdsAny);
}
function sameType(a, b) {
    if (a === b)
        return true;
    if (kindOfType(a) !== kindOfType(b) || typeof a === "string" || typeof b === "string")
        return false;
    if (a.kind === "object" && b.kind === "object") {
        if (!sameKeys(a, b))
            return false;
        return [...a.attributes].every(([key, type]) => sameType(type, b.attributes.get(key) ?? "any"));
    }
    const [left, right] = [partsOf(a), partsOf(b)];
    return left.length === right.length && left.every((type, index) => sameType(type, right[index] ?? "any"));
}
function sameKeys(a, b) {
    return a.attributes.size === b.attributes.size && [...a.attributes.keys()].every((key) => b.attributes.has(key));
}
/** The one type that all of these convert to, if there is one. */
function unify(all) {
    const types = [...new Set(all)].filter((type) => type !== "any");
    if (all.includes("any") && types.some((type) => typeof type !== "string"))
        return "any";
    if (types.length < 2)
        return types[0] ?? "any";
    const kinds = new Set(types.map(kindOfType));
    const only = (...allowed) => [...kinds].every((kind) => allowed.includes(kind));
    if (only("string", "number", "bool"))
        return kinds.has("string") ? "string" : undefined;
    const alike = only("tuple")
        ? unifyTuples(types)
        : only("object") && unifyObjects(types);
    if (alike)
        return alike;
    if (!only("object", "map") && !only("tuple", "list", "set"))
        return undefined;
    const ofKind = (kind) => types.filter((type) => kindOfType(type) === kind);
    if (kinds.has("set") && kinds.size > 1) {
        // A set's items and the others' are not unified: a list's type wins, or else the set's.
        const winner = unify(ofKind(kinds.has("list") ? "list" : "set"));
        return winner && unify(types.flatMap(partsOf)) && winner;
    }
    if (kinds.has("list") && !unify(ofKind("tuple").flatMap(partsOf))) {
        // Tuples too mixed to become lists by themselves can still take on a list's type, such as `list(string)`.
        const list = unify(ofKind("list"));
        return list && !holdsAny(list) && unify(types.flatMap(partsOf)) ? list : undefined;
    }
    // Objects too mixed to become maps keep their type, if the maps could hold anything.
    const mapsHoldAnything = kinds.has("map") && ofKind("map").every((map) => partsOf(map)[0] === "any");
    if (mapsHoldAnything && !unify(ofKind("object").flatMap(partsOf)))
        return unify(ofKind("object"));
    const element = unify(types.flatMap(partsOf));
    return element && { kind: only("object", "map") ? "map" : only("set") ? "set" : "list", element };
}
function unifyTuples(types) {
    const [first] = types;
    if (!first || types.some((type) => type.elements.length !== first.elements.length))
        return undefined;
    const elements = first.elements.map((_, index) => unify(types.map((type) => type.elements[index] ?? "any")));
    return elements.every((type) => type !== undefined) ? { kind: "tuple", elements } : undefined;
}
function unifyObjects(types) {
    const [first] = types;
    if (!first || types.some((type) => !sameKeys(first, type)))
        return undefined;
    const attributes = new Map();
    for (const key of first.attributes.keys()) {
        const attribute = unify(types.map((type) => type.attributes.get(key) ?? "any"));
        if (attribute === undefined)
            return undefined;
        attributes.set(key, attribute);
    }
    return { kind: "object", attributes };
}


/***/ }),

/***/ 1708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ NULL),
/* harmony export */   DE: () => (/* binding */ NO_MARKS),
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   JN: () => (/* binding */ isLazy),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   PV: () => (/* binding */ tuple),
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   lc: () => (/* binding */ bool),
/* harmony export */   nH: () => (/* binding */ isWhollyKnown),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   wZ: () => (/* binding */ isSequence)
/* harmony export */ });
const NO_MARKS = { inputs: new Set(), sensitive: false };
const NULL = { kind: "null", marks: NO_MARKS };
function bool(value, marks = NO_MARKS) {
    return { kind: "bool", value, marks };
}
function string(value, marks = NO_MARKS) {
    return { kind: "string", value, marks };
}
function tuple(items, marks = NO_MARKS) {
    return { kind: "tuple", items, marks };
}
function object(entries, marks = NO_MARKS) {
    return { kind: "object", entries: new Map(entries), marks };
}
function unknown(term, marks = NO_MARKS) {
    return { kind: "unknown", term, marks };
}
function isSequence(value) {
    return value?.kind === "tuple" || value?.kind === "list" || value?.kind === "set";
}
function isMapping(value) {
    return value?.kind === "object" || value?.kind === "map";
}
function list(items, elementType) {
    return { kind: "list", items, elementType, marks: NO_MARKS };
}
/** The values directly inside a collection, with only their own marks. */
function childrenOf(value) {
    if (isSequence(value))
        return value.items;
    return isMapping(value) ? [...value.entries.values()] : [];
}
function isWhollyKnown(value) {
    return value.kind !== "unknown" && childrenOf(value).every(isWhollyKnown);
}
/** Its entries are computed on demand, so only an operation that needs them all may walk them. */
function isLazy(value) {
    return isMapping(value) && value.entries.constructor !== Map;
}


/***/ }),

/***/ 1588:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planTerraform: () => (/* binding */ planTerraform)
});

// EXTERNAL MODULE: ./src/config/settings.js
var config_settings = __webpack_require__(9359);
// EXTERNAL MODULE: ./src/core/source-range.js
var source_range = __webpack_require__(8376);
// EXTERNAL MODULE: ./src/render/terraform/config.js
var config = __webpack_require__(7419);
// EXTERNAL MODULE: ./src/hcl/budget.js
var hcl_budget = __webpack_require__(9540);
// EXTERNAL MODULE: ./src/hcl/text.js
var hcl_text = __webpack_require__(3630);
;// CONCATENATED MODULE: ./src/hcl/charges.js


/** Pays for writing a value out, or for reading it through. */
function paidFor(value, scope) {
    (0,hcl_budget/* spend */.Rf)(scope, (0,hcl_budget/* sizeOf */.$d)(value) - 1);
    return value;
}
/** Whatever uses a string reads it through, if only to compare it with a key. */
function paidForText(value, scope) {
    const isText = value.kind === "string" || (value.kind === "unknown" && value.term.type === "string");
    return isText ? paidFor(value, scope) : value;
}
/** Pays for bringing new text into composed form. */
function composed(value, scope) {
    if (value.kind !== "string" || !(0,hcl_text/* mayCompose */.qB)(value.value))
        return value;
    const notAscii = value.value.replace(/[ -~\s]+/g, "");
    (0,hcl_budget/* spend */.Rf)(scope, (value.value.length >> 5) + (notAscii.length >> 2));
    return value;
}
/** Checks the limits on a collection. Its items are paid for already, unless it had to be named by them. */
function bounded(value, scope) {
    const size = (0,hcl_budget/* sizeOf */.$d)(value);
    if (value.kind === "unknown")
        (0,hcl_budget/* spend */.Rf)(scope, size);
    return value;
}

// EXTERNAL MODULE: ./src/core/errors.js
var errors = __webpack_require__(9470);
// EXTERNAL MODULE: ./src/hcl/convert.js
var convert = __webpack_require__(758);
// EXTERNAL MODULE: ./src/hcl/describe.js
var describe = __webpack_require__(9828);
// EXTERNAL MODULE: ./src/hcl/failure.js
var failure = __webpack_require__(9179);
// EXTERNAL MODULE: ./src/hcl/marks.js
var hcl_marks = __webpack_require__(8275);
// EXTERNAL MODULE: ./src/hcl/terms.js
var terms = __webpack_require__(5446);
// EXTERNAL MODULE: ./src/core/suggest.js
var suggest = __webpack_require__(815);
// EXTERNAL MODULE: ./src/core/wording.js
var wording = __webpack_require__(3397);
// EXTERNAL MODULE: ./src/hcl/number.js
var number = __webpack_require__(9528);
// EXTERNAL MODULE: ./src/hcl/order.js
var order = __webpack_require__(8537);
// EXTERNAL MODULE: ./src/hcl/value.js
var hcl_value = __webpack_require__(1708);
;// CONCATENATED MODULE: ./src/hcl/traverse.js










function getAttribute(value, name) {
    if ((0,hcl_value/* isMapping */.pi)(value) || value.kind === "unknown")
        return getIndex(value, (0,hcl_value/* string */.Yj)(name));
    const hint = (0,hcl_value/* isSequence */.wZ)(value) ? " Pick one item with an index, or all of them with `[*]`." : "";
    return (0,failure/* fail */.fJ)(`Cannot read the attribute ${(0,wording/* code */.aY)(name)} of ${(0,failure/* kindOf */.I)(value)}.${hint}`);
}
function getIndex(value, key) {
    if (key.kind === "null")
        return (0,failure/* fail */.fJ)("An index cannot be null.");
    if (value.kind === "unknown")
        return indexUnknown(value, key);
    if (value.kind === "set")
        return (0,failure/* fail */.fJ)("A set has no index. Convert it with `tolist` first.");
    if (!(0,hcl_value/* isMapping */.pi)(value) && !(0,hcl_value/* isSequence */.wZ)(value))
        return (0,failure/* fail */.fJ)(`Cannot index ${(0,failure/* kindOf */.I)(value)}.`);
    const step = (0,convert/* required */.m)(key, (0,hcl_value/* isMapping */.pi)(value) ? "string" : "number");
    if ((0,hcl_value/* isMapping */.pi)(value) && step.kind === "string") {
        const item = value.entries.get(step.value);
        if (item)
            return itemOf(value, step, item);
        return (0,failure/* failLazily */.Kg)(() => {
            const hint = value.marks.sensitive || step.value.length > 100 ? "" : (0,suggest/* didYouMean */.a)(step.value, value.entries.keys());
            return `This ${value.kind} has no ${value.kind === "map" ? "key" : "attribute"} ${(0,wording/* code */.aY)((0,describe/* showValue */.vp)(step))}.${hint}`;
        });
    }
    if ((0,hcl_value/* isSequence */.wZ)(value) && step.kind === "number") {
        const item = (0,number/* isWhole */.wP)(step.value) ? value.items[(0,number/* toJsNumber */.Ag)(step.value)] : undefined;
        if (item)
            return itemOf(value, step, item);
        return (0,failure/* fail */.fJ)(`There is no index ${(0,wording/* code */.aY)((0,describe/* showValue */.vp)(step))} in a ${value.kind} of ${(0,wording/* count */.U9)(value.items.length, "item")}.`);
    }
    return (0,terms/* derived */.un)("index", [value, step], stepFormula(value, step), { type: value.elementType, fallible: true });
}
function indexUnknown(value, key) {
    const { term } = value;
    const item = key.kind === "string" ? (term.attribute?.(key.value) ?? term.partial?.entries.get(key.value)) : undefined;
    if (item)
        return itemOf(value, key, item);
    const source = term.partial && key.kind === "string" ? (0,hcl_value/* unknown */.L5)({ text: term.partial.rest }, value.marks) : value;
    const type = itemType(term.type, key);
    const declared = typeof term.type === "object" && term.type.kind === "object" && type !== undefined;
    const fallible = !declared || term.notNull !== true || term.fallible === true;
    return (0,terms/* derived */.un)("index", [source, key], stepFormula(source, key), { type, fallible });
}
function itemType(type, key) {
    if (typeof type !== "object" || type.kind === "tuple")
        return undefined;
    if (type.kind !== "object")
        return type.element;
    return key.kind === "string" ? type.attributes.get(key.value) : undefined;
}
function stepFormula(container, key) {
    const shown = (0,describe/* formulaOf */.K6)(key);
    const step = /^"[A-Za-z_][\w-]*"$/.test(shown) ? `.${shown.slice(1, -1)}` : `[${shown}]`;
    return (0,hcl_marks/* shortened */.vI)((0,describe/* formulaOf */.K6)(container) + step);
}
/** An item with the marks of its container and of the key that chose it. */
function itemOf(container, key, item) {
    const own = container.marks.keyFormulas ? { ...container.marks, keyFormulas: undefined } : container.marks;
    const marks = (0,hcl_marks/* joinMarks */.hq)(own, (0,hcl_marks/* influence */.Gu)(key.marks));
    return (0,hcl_marks/* withMarks */.T$)(item, marks.formula === undefined ? marks : { ...marks, formula: stepFormula(container, key) });
}
/** In Terraform's order. A set's keys are its items. */
function iterate(value) {
    const pair = (key, item, formula) => {
        const marked = itemOf(value, key, item);
        return [
            value.kind === "set" ? marked : { ...key, marks: { ...value.marks, formula, keyFormulas: undefined } },
            marked,
        ];
    };
    if ((0,hcl_value/* isMapping */.pi)(value)) {
        const { formula, keyFormulas } = value.marks;
        return (0,order/* sortedEntries */.C)(value.entries).map(([key, item], at) => pair((0,hcl_value/* string */.Yj)(key), item, keyFormulas?.get(key) ?? (formula && (0,hcl_marks/* shortened */.vI)(`keys(${formula})[${at}]`))));
    }
    if ((0,hcl_value/* isSequence */.wZ)(value))
        return value.items.map((item, at) => pair((0,number/* numberValue */.Vg)((0,number/* fromInteger */.Ro)(at)), item));
    return (0,failure/* fail */.fJ)(`Cannot iterate over ${(0,failure/* kindOf */.I)(value)}.`);
}
/** The items alone, each with its container's marks. */
function itemsOf(value) {
    return (0,hcl_value/* isSequence */.wZ)(value) && value.marks === hcl_value/* NO_MARKS */.DE ? value.items : iterate(value).map(([, item]) => item);
}
/** The certain entries of a map or a partly known map, each with its container's marks. */
function entriesOf(value, entries) {
    return [...entries].map(([key, item]) => [key, itemOf(value, (0,hcl_value/* string */.Yj)(key), item)]);
}

// EXTERNAL MODULE: ./src/hcl/unify.js
var unify = __webpack_require__(4174);
;// CONCATENATED MODULE: ./src/hcl/conditional.js









/** The branch that is not taken lends only its type. */
function choose(condition, whenTrue, whenFalse) {
    const marks = (0,hcl_marks/* influence */.Gu)(condition.marks);
    if (condition.kind === "bool") {
        const taken = condition.value ? whenTrue() : whenFalse();
        const other = (0,failure/* attempt */.CD)(condition.value ? whenFalse : whenTrue);
        return (0,hcl_marks/* withMarks */.T$)(other instanceof errors/* SourceError */.c8 ? taken : alike(taken, other), marks);
    }
    const [yes, no] = [(0,failure/* attempt */.CD)(whenTrue), (0,failure/* attempt */.CD)(whenFalse)];
    // An apply that succeeds has taken the branch that does not fail.
    if (yes instanceof errors/* SourceError */.c8) {
        if (no instanceof errors/* SourceError */.c8)
            throw yes;
        return onlyBranch(condition, no);
    }
    return no instanceof errors/* SourceError */.c8 ? onlyBranch(condition, yes) : either(condition, alike(yes, no), alike(no, yes));
}
function onlyBranch(condition, branch) {
    return (0,hcl_marks/* withMarks */.T$)(branch, (0,hcl_marks/* influence */.Gu)(condition.marks));
}
function alike(value, other) {
    if (other.kind === "null" && other.type === undefined)
        return value;
    if (value.kind === "null" && value.type === undefined)
        return (0,convert/* convert */.C)(value, (0,unify/* typeOf */.QP)(other));
    const type = (0,unify/* commonType */.cJ)([value, other]);
    const converted = type && (0,failure/* attempt */.CD)(() => (0,convert/* convert */.C)(value, type));
    if (converted && !(converted instanceof errors/* SourceError */.c8))
        return converted;
    // The types of unknown values are not exact enough to call a mismatch an error.
    if (![value, other].every(hasExactType))
        return value;
    return (0,failure/* fail */.fJ)(`The two results of a condition must have matching types, but are ${(0,failure/* kindOf */.I)(value)} and ${(0,failure/* kindOf */.I)(other)}.`);
}
function hasExactType(value) {
    return value.kind !== "unknown" && value.kind !== "null" && !(0,hcl_value/* isLazy */.JN)(value) && (0,hcl_value/* childrenOf */.LU)(value).every(hasExactType);
}
/** What two results have in common stays known, whichever way an unknown condition goes. */
function either(condition, yes, no) {
    const marks = (0,hcl_marks/* joinMarks */.hq)((0,hcl_marks/* influence */.Gu)(condition.marks), (0,hcl_marks/* influence */.Gu)(yes.marks), (0,hcl_marks/* influence */.Gu)(no.marks));
    if ((0,hcl_value/* isMapping */.pi)(yes) && (0,hcl_value/* isMapping */.pi)(no) && !(0,hcl_value/* isLazy */.JN)(yes) && !(0,hcl_value/* isLazy */.JN)(no)) {
        const merged = eitherMapping(condition, yes, no);
        if (merged)
            return (0,hcl_marks/* withMarks */.T$)(merged, marks);
    }
    if ((0,hcl_value/* isSequence */.wZ)(yes) && (0,hcl_value/* isSequence */.wZ)(no) && yes.kind !== "set" && yes.items.length === no.items.length) {
        const others = itemsOf(no);
        return { ...yes, items: itemsOf(yes).map((item, at) => either(condition, item, others[at] ?? hcl_value/* NULL */.Cq)), marks };
    }
    if ((0,describe/* fingerprint */.Rj)(yes) === (0,describe/* fingerprint */.Rj)(no))
        return (0,hcl_marks/* withMarks */.T$)(yes, no.marks);
    return undecided(condition, yes, no);
}
function eitherMapping(condition, yes, no) {
    const [left, right] = [new Map(entriesOf(yes, yes.entries)), new Map(entriesOf(no, no.entries))];
    const entries = new Map();
    for (const [key, item] of left) {
        const other = right.get(key);
        if (other === undefined)
            continue;
        entries.set(key, either(condition, item, other));
        left.delete(key);
        right.delete(key);
    }
    if (left.size + right.size === 0)
        return { ...yes, entries, marks: (0,hcl_marks/* influence */.Gu)(yes.marks) };
    if (entries.size === 0)
        return undefined;
    const rest = undecided(condition, (0,hcl_value/* object */.Ik)(left), (0,hcl_value/* object */.Ik)(right));
    return (0,terms/* partialMap */.sp)(entries, rest.term.text, (0,hcl_marks/* influence */.Gu)(rest.marks));
}
function undecided(condition, yes, no) {
    const display = `(${(0,describe/* formulaOf */.K6)(condition)} ? ${(0,describe/* formulaOf */.K6)(yes)} : ${(0,describe/* formulaOf */.K6)(no)})`;
    const facts = { type: (0,unify/* commonType */.cJ)([yes, no]), notNull: (0,terms/* isNotNull */.Pe)(yes) && (0,terms/* isNotNull */.Pe)(no) };
    return (0,terms/* derived */.un)("if", [condition, yes, no], display, facts);
}

;// CONCATENATED MODULE: ./src/hcl/types.js







const KEYWORDS = ["string", "number", "bool", "any"];
/** A variable's `type`. The scope evaluates the defaults in `optional(type, default)`. */
function parseType(expression, scope) {
    // A bare `list` or `map` is the old spelling, allowed only as the whole type.
    if (expression.kind === "variable" && (expression.name === "list" || expression.name === "map")) {
        return { kind: expression.name, element: "any" };
    }
    return readType(expression, scope);
}
function readType(expression, scope) {
    (0,hcl_budget/* spend */.Rf)(scope, 1);
    if (expression.kind === "parentheses")
        return readType(expression.inner, scope);
    if (expression.kind === "variable") {
        const keyword = KEYWORDS.find((each) => each === expression.name);
        if (keyword)
            return keyword;
        const hint = (0,suggest/* didYouMean */.a)(expression.name, KEYWORDS);
        throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(expression.name)} is not a type.${hint}`, expression.range);
    }
    const [argument] = expression.kind === "call" && expression.args.length === 1 ? expression.args : [];
    if (expression.kind === "call" && argument) {
        const kind = expression.name;
        if (kind === "list" || kind === "set" || kind === "map")
            return { kind, element: readType(argument, scope) };
        if (kind === "tuple" && argument.kind === "tuple") {
            return { kind, elements: argument.items.map((item) => readType(item, scope)) };
        }
        if (kind === "object" && argument.kind === "object")
            return readObjectType(argument, scope);
    }
    throw new errors/* SourceError */.c8("Expected a type, such as `string`, `list(string)` or `object({…})`.", expression.range);
}
function readObjectType({ items }, scope) {
    const attributes = new Map();
    const optional = new Map();
    for (const { key, value } of items) {
        if (key.kind !== "string")
            throw new errors/* SourceError */.c8("An object type's keys must be attribute names.", key.range);
        const isOptional = value.kind === "call" && value.name === "optional";
        const [written, fallback, extra] = isOptional ? value.args : [value];
        if (!written || extra)
            throw new errors/* SourceError */.c8("`optional` takes a type and at most one default.", value.range);
        const type = readType(written, scope);
        attributes.set(key.value, type);
        if (!isOptional)
            continue;
        optional.set(key.value, fallback && (0,failure/* located */.t4)(fallback.range, () => (0,convert/* convert */.C)(evaluate(fallback, scope), type)));
    }
    return { kind: "object", attributes, optional };
}

;// CONCATENATED MODULE: ./src/hcl/functions/try.js








/** A failure has no value to carry marks, so they are gathered from the references that led to it. */
function tryOut(expression, scope, causes) {
    const read = [];
    const resolve = (reference) => {
        const found = scope.resolve(reference);
        read.push({ ...(0,hcl_marks/* influence */.Gu)(found.value.marks), sensitive: false });
        return found;
    };
    const { functions, files, budget, build } = scope;
    const result = (0,failure/* attempt */.CD)(() => evaluate(expression, { resolve, functions, files, budget, build }));
    if (result instanceof errors/* SourceError */.c8)
        causes.push((0,hcl_marks/* joinAll */.If)(read));
    else
        (0,hcl_budget/* spend */.Rf)(scope, (0,hcl_budget/* sizeOf */.$d)(result) >> 3);
    return result;
}
function evaluateTry(alternatives, scope) {
    const causes = [];
    const candidates = [];
    let lastError;
    for (const alternative of alternatives) {
        const result = tryOut(alternative, scope, causes);
        if (result instanceof errors/* SourceError */.c8)
            lastError = result;
        else if (candidates.push(result) && !(0,terms/* isFallible */.G)(result))
            break;
    }
    const last = candidates.at(-1) ?? (0,failure/* failLazily */.Kg)(() => `No argument of \`try\` succeeds. ${lastError?.message ?? "It has none."}`);
    const result = candidates.length === 1
        ? last
        : (0,terms/* derived */.un)("try", candidates, (0,describe/* callFormula */.Dj)("try", candidates), { fallible: (0,terms/* isFallible */.G)(last) });
    return (0,hcl_marks/* withMarks */.T$)(result, (0,hcl_marks/* joinAll */.If)(causes));
}
function evaluateCan([expression, extra], scope) {
    if (!expression || extra)
        return (0,failure/* fail */.fJ)("`can` takes exactly 1 argument.");
    const causes = [];
    const result = tryOut(expression, scope, causes);
    if (result instanceof errors/* SourceError */.c8)
        return (0,hcl_value/* bool */.lc)(false, (0,hcl_marks/* joinAll */.If)(causes));
    if (!(0,terms/* isFallible */.G)(result))
        return (0,hcl_value/* bool */.lc)(true, (0,hcl_marks/* influence */.Gu)(result.marks));
    return (0,terms/* derived */.un)("can", [result], (0,describe/* callFormula */.Dj)("can", [result]), { type: "bool", notNull: true, fallible: false });
}

;// CONCATENATED MODULE: ./src/hcl/functions/call.js














const STEPS_PER_CALL = 6;
const STEPS_PER_EXPANDED_ITEM = 4;
function evaluateCall(node, scope) {
    const name = node.name.replace(/^core::/, "");
    if (name === "try")
        return evaluateTry(node.args, scope);
    if (name === "can")
        return evaluateCan(node.args, scope);
    if (name === "convert")
        return evaluateConvert(node.args, scope);
    const definition = scope.functions.get(name);
    if (!definition && !name.startsWith("provider::")) {
        const names = ["try", "can", "convert", ...scope.functions.keys()];
        return (0,failure/* failLazily */.Kg)(() => `There is no function called ${(0,wording/* code */.aY)(name)}.${(0,suggest/* didYouMean */.a)(name, names)}`);
    }
    const given = node.args.map((argument) => evaluate(argument, scope));
    const last = node.expandLast ? given.at(-1) : undefined;
    if (last && last.kind !== "unknown" && !(0,hcl_value/* isSequence */.wZ)(last))
        return (0,failure/* fail */.fJ)(`Cannot expand ${(0,failure/* kindOf */.I)(last)} with \`...\`.`);
    const args = (0,hcl_value/* isSequence */.wZ)(last) ? [...given.slice(0, -1), ...itemsOf(last)] : given;
    const isCheap = readsOneItem(name, args) && args[1]?.kind !== "unknown";
    (0,hcl_budget/* spend */.Rf)(scope, STEPS_PER_CALL + (last ? args.length * STEPS_PER_EXPANDED_ITEM : 0));
    for (const argument of args.slice(Number(isCheap)))
        (0,hcl_budget/* spend */.Rf)(scope, costOf(argument, definition));
    if (!definition || last?.kind === "unknown") {
        return (0,terms/* derived */.un)(`${name}${last?.kind === "unknown" ? "..." : ""}`, args, (0,describe/* callFormula */.Dj)(name, args), {
            fallible: true,
        });
    }
    const call = { name, range: node.range, scope };
    const checked = checkArguments(definition, args, name);
    (0,hcl_budget/* spend */.Rf)(scope, definition.surcharge?.(...checked.map((each) => (each.kind === "string" ? each.value : ""))) ?? 0);
    const result = apply(definition, checked, call);
    if (!isCheap)
        (0,hcl_budget/* spend */.Rf)(scope, (0,hcl_budget/* sizeOf */.$d)(result));
    return last ? (0,hcl_marks/* withMarks */.T$)(result, (0,hcl_marks/* influence */.Gu)(last.marks)) : result;
}
/** Such a call takes no longer for a large collection, so it is not charged for the size. */
function readsOneItem(name, [first]) {
    const isIndexed = (0,hcl_value/* isMapping */.pi)(first) || ((0,hcl_value/* isSequence */.wZ)(first) && first.kind !== "set");
    return isIndexed && ["lookup", "element", "length"].includes(name);
}
function costOf(argument, definition) {
    const text = argument.kind === "unknown" ? argument.term.text : argument.kind === "string" ? argument.value : "";
    const isSlow = definition?.byCharacter && /[^\n -~]/.test(text);
    return (0,hcl_budget/* sizeOf */.$d)(argument) + (isSlow ? text.length : text.length >> 4);
}
function evaluateConvert([subject, type, extra], scope) {
    if (!subject || !type || extra)
        return (0,failure/* fail */.fJ)("`convert` takes a value and a type.");
    const value = evaluate(subject, scope);
    (0,hcl_budget/* spend */.Rf)(scope, (0,hcl_budget/* sizeOf */.$d)(value));
    return (0,convert/* convert */.C)(value, readType(type, scope));
}
function checkArguments(definition, args, name) {
    const { parameters, optional = 0, rest, nullableFrom = Infinity } = definition;
    const fewest = parameters.length - optional;
    if (args.length < fewest)
        (0,failure/* fail */.fJ)(`${(0,wording/* code */.aY)(name)} needs ${(0,wording/* count */.U9)(fewest, "argument")}, but has ${args.length}.`);
    if (args.length > parameters.length && rest === undefined) {
        (0,failure/* fail */.fJ)(`${(0,wording/* code */.aY)(name)} takes at most ${(0,wording/* count */.U9)(parameters.length, "argument")}, but has ${args.length}.`);
    }
    const converted = args.map((argument, at) => {
        if (argument.kind === "null" && at < nullableFrom)
            (0,failure/* fail */.fJ)(`Argument ${at + 1} of ${(0,wording/* code */.aY)(name)} cannot be null.`);
        const result = (0,failure/* attempt */.CD)(() => (0,convert/* convert */.C)(argument, parameters[at] ?? rest ?? "any"));
        return result instanceof errors/* SourceError */.c8
            ? (0,failure/* fail */.fJ)(`Argument ${at + 1} of ${(0,wording/* code */.aY)(name)} is wrong. ${result.message}`)
            : result;
    });
    return converted;
}
function apply(definition, args, call) {
    const { reads = "whole", returns } = definition;
    const formula = () => (0,describe/* callFormula */.Dj)(call.name, args);
    const canRun = reads === "raw" || args.every(reads === "whole" ? hcl_value/* isWhollyKnown */.nH : ({ kind }) => kind !== "unknown");
    const result = (0,failure/* attempt */.CD)(() => (canRun ? definition.run(args, call) : definition.simplify?.(args, call)));
    if (result instanceof errors/* SourceError */.c8) {
        throw result.range ? result : new errors/* SourceError */.c8(`The call of ${(0,wording/* code */.aY)(call.name)} fails. ${result.message}`);
    }
    if (!result)
        return (0,terms/* derived */.un)(call.name, args, formula(), { type: returns, notNull: returns !== undefined, fallible: true });
    if (!canRun || reads === "raw")
        return result;
    if (reads === "shape")
        return (0,hcl_marks/* withMarks */.T$)(result, (0,hcl_marks/* joinAll */.If)(args.map(({ marks }) => (0,hcl_marks/* influence */.Gu)(marks))));
    return (0,hcl_marks/* withMarks */.T$)(result, (0,hcl_marks/* computedMarks */.mw)(args, formula));
}

// EXTERNAL MODULE: ./src/core/symbolic.js
var core_symbolic = __webpack_require__(3185);
;// CONCATENATED MODULE: ./src/hcl/objects.js







/** An object from keys and values in order; a later key replaces an earlier one. */
function buildObject(pairs) {
    const entries = new Map();
    const unknowns = [];
    const marks = [];
    for (const [given, item] of pairs) {
        const key = (0,convert/* required */.m)(given, "string");
        if (key.kind === "string")
            entries.set(key.value, (0,hcl_marks/* withMarks */.T$)(item, (0,hcl_marks/* influence */.Gu)(key.marks)));
        else
            unknowns.push((0,terms/* derived */.un)("entry", [key, item], `{(${(0,describe/* formulaOf */.K6)(key)}) = ${(0,describe/* formulaOf */.K6)(item)}}`));
        // A constant key says nothing about the other entries.
        const { inputs, sensitive, formula } = key.marks;
        const keyFormulas = formula && key.kind === "string" ? new Map([[key.value, formula]]) : undefined;
        if (inputs.size > 0 || sensitive || keyFormulas)
            marks.push({ inputs, sensitive, keyFormulas });
    }
    const known = (0,hcl_value/* object */.Ik)(entries, (0,hcl_marks/* joinAll */.If)(marks));
    return unknowns.length === 0 ? known : mergeMaps([...unknowns, known]);
}
/**
 * Merges maps, partly known maps and unknown ones. An unknown map is taken not to replace a known entry;
 * whether it could is part of the rest's identity, so that swapping the two is not mistaken for no change.
 */
function mergeMaps(maps) {
    const entries = new Map();
    const rests = [];
    let mayReplace = false;
    for (const map of maps) {
        if (map.kind === "unknown") {
            rests.push(map.term.partial?.rest ?? map.term.text);
            mayReplace ||= entries.size > 0;
        }
        for (const [key, item] of entriesOf(map, (0,terms/* knownEntries */.A7)(map) ?? new Map()))
            entries.set(key, item);
    }
    const marks = (0,hcl_marks/* joinAll */.If)(maps.map((map) => (0,hcl_marks/* influence */.Gu)(map.marks)));
    const [first] = rests;
    if (first === undefined)
        return (0,hcl_value/* object */.Ik)(entries, marks);
    if (rests.length === 1 && !mayReplace)
        return (0,terms/* partialMap */.sp)(entries, first, marks);
    const display = rests.map((text) => (0,describe/* formulaOf */.K6)((0,hcl_value/* unknown */.L5)({ text }))).join(", ");
    return (0,terms/* partialMap */.sp)(entries, (0,core_symbolic/* symbol */.HR)(display, `rest(${rests.join()},${mayReplace})`), marks);
}

;// CONCATENATED MODULE: ./src/hcl/loops.js














/** No identifier can be spelt like this. */
const SPLAT_ITEM = "*";
const STEPS_PER_ITEM = 4;
function evaluateFor(loop, scope) {
    const collection = evaluate(loop.collection, scope);
    if (collection.kind === "unknown")
        return loopOverUnknown(loop, collection, scope);
    const rows = [];
    const marks = [(0,hcl_marks/* influence */.Gu)(collection.marks)];
    const pairs = (0,failure/* located */.t4)(loop.collection.range, () => iterate(collection));
    (0,hcl_budget/* spend */.Rf)(scope, pairs.length * STEPS_PER_ITEM);
    for (const [key, item] of pairs) {
        const inner = bind(loop, key, item, scope);
        const condition = conditionOf(loop, inner);
        if (condition.kind === "bool" && !condition.value)
            marks.push((0,hcl_marks/* influence */.Gu)(condition.marks));
        else
            rows.push(condition.kind === "bool" ? rowOf(loop, condition, inner) : possibleRow(loop, condition, inner));
    }
    return (0,hcl_marks/* withMarks */.T$)(loop.key ? collectObject(loop, rows, scope) : collectTuple(loop, rows, scope), (0,hcl_marks/* joinAll */.If)(marks));
}
function bind(loop, key, item, scope) {
    const names = new Map([[loop.valueName, item]]);
    return withNames(scope, loop.keyName === undefined ? names : names.set(loop.keyName, key));
}
function conditionOf(loop, scope) {
    return loop.condition ? evaluateAs(loop.condition, "bool", scope) : (0,hcl_value/* bool */.lc)(true);
}
function rowOf(loop, condition, scope) {
    const key = loop.key ? evaluateAs(loop.key, "string", scope) : hcl_value/* NULL */.Cq;
    return { condition, key, value: (0,hcl_marks/* withMarks */.T$)(evaluate(loop.value, scope), (0,hcl_marks/* influence */.Gu)(condition.marks)) };
}
/** A row that may never be computed cannot be blamed for failing. */
function possibleRow(loop, condition, scope) {
    const row = (0,failure/* attempt */.CD)(() => rowOf(loop, condition, scope));
    return row instanceof errors/* SourceError */.c8 ? { condition, key: hcl_value/* NULL */.Cq, value: (0,hcl_value/* string */.Yj)((0,source_range/* textOf */.b6)(loop.range)) } : row;
}
/** The result as one symbol. `collection` is given when it is unknown, and the one row stands for any. */
function opaque(loop, rows, scope, collection) {
    const others = collection ? [collection] : [];
    const operands = [...others, ...rows.flatMap(({ condition, key, value }) => [condition, key, value])];
    const source = collection ? (0,describe/* formulaOf */.K6)(collection) : (0,source_range/* textOf */.b6)(loop.collection.range);
    (0,hcl_budget/* spend */.Rf)(scope, (0,hcl_budget/* sizeOf */.$d)((0,hcl_value/* tuple */.PV)([...others, ...rows.map(({ value }) => value)])) + (0,hcl_budget/* sizeOf */.$d)((0,hcl_value/* string */.Yj)((0,source_range/* textOf */.b6)(loop.range))));
    const display = loop.key ? `{for … in ${source}}` : `[for … in ${source}]`;
    return (0,terms/* derived */.un)(loop.grouped ? "group" : "for", operands, display, { notNull: true });
}
function collectTuple(loop, rows, scope) {
    if (rows.some(({ condition }) => condition.kind === "unknown"))
        return opaque(loop, rows, scope);
    return (0,hcl_value/* tuple */.PV)(rows.map(({ value }) => value));
}
function collectObject(loop, rows, scope) {
    const isCertain = ({ condition, key }) => condition.kind === "bool" && key.kind === "string";
    const uncertain = rows.filter((row) => !isCertain(row));
    if (loop.grouped && uncertain.length > 0)
        return opaque(loop, rows, scope);
    const groups = new Map();
    for (const { key, value } of rows.filter(isCertain)) {
        const group = groups.get((0,describe/* fingerprint */.Rj)(key)) ?? { key, values: [] };
        if (group.values.push(value) > 1 && !loop.grouped) {
            (0,failure/* fail */.fJ)(`Two items give the key ${(0,wording/* code */.aY)((0,describe/* showValue */.vp)(key))}. Add \`...\` after the value to group them.`);
        }
        groups.set((0,describe/* fingerprint */.Rj)(key), group);
    }
    const known = buildObject([...groups.values()].map(({ key, values }) => [key, loop.grouped ? (0,hcl_value/* tuple */.PV)(values) : (values[0] ?? hcl_value/* NULL */.Cq)]));
    return uncertain.length === 0 ? known : mergeMaps([opaque(loop, uncertain, scope), known]);
}
/** Nested loops over one collection need placeholders that differ. */
const loopDepths = new WeakMap();
/** Runs `compute` on symbols that stand for any key and item, so that the result does not depend on their names. */
function withPlaceholders(collection, scope, compute) {
    const depth = loopDepths.get(scope.budget) ?? 0;
    const placeholder = (role) => (0,hcl_value/* unknown */.L5)({ text: (0,core_symbolic/* symbol */.HR)(role, `${role}(${depth},${collection.term.text})`) }, (0,hcl_marks/* influence */.Gu)(collection.marks));
    loopDepths.set(scope.budget, depth + 1);
    try {
        return compute(placeholder("key"), placeholder("item"));
    }
    finally {
        loopDepths.set(scope.budget, depth);
    }
}
function loopOverUnknown(loop, collection, scope) {
    const row = withPlaceholders(collection, scope, (key, item) => {
        const inner = bind(loop, key, item, scope);
        const condition = (0,failure/* attempt */.CD)(() => conditionOf(loop, inner));
        return possibleRow(loop, condition instanceof errors/* SourceError */.c8 ? (0,hcl_value/* string */.Yj)((0,source_range/* textOf */.b6)(loop.range)) : condition, inner);
    });
    return opaque(loop, [row], scope, collection);
}
function evaluateSplat({ target, each }, scope) {
    const source = evaluate(target, scope);
    const marks = (0,hcl_marks/* influence */.Gu)(source.marks);
    const apply = (item) => evaluate(each, withNames(scope, new Map([[SPLAT_ITEM, item]])));
    if (source.kind === "null") {
        const isList = typeof source.type === "object" && source.type.kind !== "map" && source.type.kind !== "object";
        return isList ? (0,convert/* required */.m)(source, source.type) : (0,hcl_value/* tuple */.PV)([], marks);
    }
    if (source.kind === "unknown") {
        (0,hcl_budget/* spend */.Rf)(scope, (0,hcl_budget/* sizeOf */.$d)(source));
        const result = withPlaceholders(source, scope, (_, item) => apply(item));
        return (0,terms/* derived */.un)("splat", [source, result], `${(0,describe/* formulaOf */.K6)(source)}[*]${(0,describe/* formulaOf */.K6)(result).replace(/^item/, "")}`, {
            notNull: true,
        });
    }
    if (!(0,hcl_value/* isSequence */.wZ)(source))
        return (0,hcl_value/* tuple */.PV)([apply(source)], marks);
    (0,hcl_budget/* spend */.Rf)(scope, source.items.length * STEPS_PER_ITEM);
    return { kind: source.kind === "tuple" ? "tuple" : "list", items: itemsOf(source).map(apply), marks };
}

// EXTERNAL MODULE: ./src/hcl/arithmetic.js
var arithmetic = __webpack_require__(3477);
;// CONCATENATED MODULE: ./src/hcl/equality.js







/** Terraform's `==`, which converts nothing: a tuple never equals a list. */
function compareValues(a, b) {
    if (a.kind === "unknown")
        return compareUnknown(a, b);
    if (b.kind === "unknown")
        return compareUnknown(b, a);
    if (a.kind !== b.kind)
        return "different";
    if (a.kind === "number" && b.kind === "number") {
        const order = (0,arithmetic/* compareNumbers */.S$)(a.value, b.value);
        if (order === 0 && a.value.precision === b.value.precision)
            return "same";
        // Fractions are equal when they print alike, which hides the last bit's rounding.
        const isEqual = (0,number/* isWhole */.wP)(a.value) || (0,number/* isWhole */.wP)(b.value) ? order === 0 : (0,number/* formatNumber */.ZV)(a.value) === (0,number/* formatNumber */.ZV)(b.value);
        return isEqual ? "same" : "different";
    }
    if ("value" in a && "value" in b)
        return a.value === b.value ? "same" : "different";
    if (a.kind === "null")
        return "same";
    const contents = compareContents(a, b);
    return contents === "same" && (0,hcl_value/* isWhollyKnown */.nH)(a) && !(0,unify/* sameType */.n6)((0,unify/* typeOf */.QP)(a), (0,unify/* typeOf */.QP)(b)) ? "different" : contents;
}
function compareContents(a, b) {
    const compare = (item, other) => (other ? compareValues(item, other) : "different");
    if ((0,hcl_value/* isMapping */.pi)(a) && (0,hcl_value/* isMapping */.pi)(b) && a.entries.size === b.entries.size) {
        return (0,core_symbolic/* combine */.kg)([...a.entries].map(([key, item]) => compare(item, b.entries.get(key))));
    }
    if (!(0,hcl_value/* isSequence */.wZ)(a) || !(0,hcl_value/* isSequence */.wZ)(b))
        return "different";
    if (a.kind === "set" && !((0,hcl_value/* isWhollyKnown */.nH)(a) && (0,hcl_value/* isWhollyKnown */.nH)(b))) {
        return (0,describe/* fingerprint */.Rj)(a) === (0,describe/* fingerprint */.Rj)(b) ? "same" : "unknown";
    }
    return a.items.length === b.items.length
        ? (0,core_symbolic/* combine */.kg)(a.items.map((item, at) => compare(item, b.items[at])))
        : "different";
}
function compareUnknown(a, b) {
    if (b.kind === "null")
        return (0,terms/* isNotNull */.Pe)(a) ? "different" : "unknown";
    const [left, right] = [(0,unify/* kindOfType */.OF)((0,unify/* typeOf */.QP)(a)), (0,unify/* kindOfType */.OF)((0,unify/* typeOf */.QP)(b))];
    if (left !== right && left !== "any" && right !== "any")
        return (0,terms/* isNotNull */.Pe)(a) || (0,terms/* isNotNull */.Pe)(b) ? "different" : "unknown";
    if (b.kind === "unknown")
        return (0,core_symbolic/* compareText */.n6)(a.term.text, b.term.text);
    return b.kind === "string" && (0,terms/* hasLiteralText */.Pt)(a) ? (0,core_symbolic/* compareText */.n6)(a.term.text, b.value) : "unknown";
}

;// CONCATENATED MODULE: ./src/hcl/operators.js










const NUMERIC = {
    "+": arithmetic/* add */.WQ,
    "-": arithmetic/* subtract */.Re,
    "*": arithmetic/* multiply */.lw,
    "/": arithmetic/* divide */.Qr,
    "%": arithmetic/* modulo */.xP,
    "<": (a, b) => (0,arithmetic/* compareNumbers */.S$)(a, b) < 0,
    "<=": (a, b) => (0,arithmetic/* compareNumbers */.S$)(a, b) <= 0,
    ">": (a, b) => (0,arithmetic/* compareNumbers */.S$)(a, b) > 0,
    ">=": (a, b) => (0,arithmetic/* compareNumbers */.S$)(a, b) >= 0,
};
function applyUnary(operator, given) {
    const type = operator === "-" ? "number" : "bool";
    const operand = (0,convert/* required */.m)(given, type);
    const formula = () => `${operator}${(0,describe/* formulaOf */.K6)(operand)}`;
    if (operand.kind === "bool")
        return (0,hcl_value/* bool */.lc)(!operand.value, (0,hcl_marks/* computedMarks */.mw)([operand], formula));
    if (operand.kind === "number")
        return (0,number/* numberValue */.Vg)((0,arithmetic/* negate */.ze)(operand.value), (0,hcl_marks/* computedMarks */.mw)([operand], formula));
    return (0,terms/* derived */.un)(operator, [operand], formula(), { type, notNull: true });
}
function applyBinary(operator, left, right) {
    const formula = () => binaryFormula(operator, left, right);
    if (operator === "==" || operator === "!=") {
        const comparison = compareValues(left, right);
        if (comparison === "unknown")
            return (0,terms/* derived */.un)(operator, [left, right], formula(), { type: "bool", notNull: true });
        const isEqual = (comparison === "same") === (operator === "==");
        // Whether a collection is null does not depend on its items, which may be costly to compute.
        const operands = [left, right].map((side, _, both) => both.some(({ kind }) => kind === "null") ? (0,hcl_value/* bool */.lc)(true, side.marks) : side);
        return (0,hcl_value/* bool */.lc)(isEqual, (0,hcl_marks/* computedMarks */.mw)(operands, formula));
    }
    const [a, b] = [(0,convert/* required */.m)(left, "number"), (0,convert/* required */.m)(right, "number")];
    if (a.kind !== "number" || b.kind !== "number") {
        return (0,terms/* derived */.un)(operator, [a, b], formula(), { type: /[<>]/.test(operator) ? "bool" : "number", notNull: true });
    }
    const result = NUMERIC[operator](a.value, b.value);
    const marks = (0,hcl_marks/* computedMarks */.mw)([a, b], formula);
    return typeof result === "boolean" ? (0,hcl_value/* bool */.lc)(result, marks) : (0,number/* numberValue */.Vg)(result, marks);
}
/** Either operand can settle the result alone, and an error in the other then does not count. */
function applyLogical(operator, evaluateLeft, evaluateRight) {
    const outcomes = [(0,failure/* attempt */.CD)(evaluateLeft), (0,failure/* attempt */.CD)(evaluateRight)];
    const error = outcomes.find((outcome) => outcome instanceof errors/* SourceError */.c8);
    const sides = outcomes.flatMap((outcome) => (outcome instanceof errors/* SourceError */.c8 ? [] : (0,convert/* convert */.C)(outcome, "bool")));
    const deciding = operator === "||";
    const settling = sides.find((side) => side.kind !== "unknown" && (side.kind === "bool" && side.value) === deciding);
    if (settling)
        return (0,hcl_value/* bool */.lc)(deciding, settling.marks);
    if (error && sides[0]?.kind === "unknown")
        return sides[0];
    const [left, right] = sides.map((side) => (0,convert/* required */.m)(side, "bool"));
    if (!left || !right)
        throw error;
    if (left.kind === "bool")
        return (0,hcl_marks/* withMarks */.T$)(right, (0,hcl_marks/* influence */.Gu)(left.marks));
    if (right.kind === "bool")
        return (0,hcl_marks/* withMarks */.T$)(left, (0,hcl_marks/* influence */.Gu)(right.marks));
    return (0,terms/* derived */.un)(operator, [left, right], binaryFormula(operator, left, right), { type: "bool", notNull: true });
}
function binaryFormula(operator, left, right) {
    return `(${(0,describe/* formulaOf */.K6)(left)} ${operator} ${(0,describe/* formulaOf */.K6)(right)})`;
}

;// CONCATENATED MODULE: ./src/hcl/evaluate.js
















/** Hashing a symbol and unwinding an error take about as long as this many plain steps. */
const STEPS_PER_SYMBOL = 8;
const STEPS_PER_ERROR = 20;
/** Throws a `SourceError` with a range; a `LimitError` is one too. */
function evaluate(expression, scope) {
    try {
        (0,hcl_budget/* spend */.Rf)(scope, 1);
        const value = compute(expression, scope);
        if (value.kind === "unknown")
            (0,hcl_budget/* spend */.Rf)(scope, STEPS_PER_SYMBOL);
        return (0,hcl_marks/* withOrigin */.D_)(paidForText(value, scope), expression.range);
    }
    catch (error) {
        scope.budget.steps -= STEPS_PER_ERROR;
        throw (0,failure/* locate */.x5)(error, expression.range);
    }
}
/** Evaluates and converts, refusing null. */
function evaluateAs(expression, type, scope) {
    const value = evaluate(expression, scope);
    return (0,failure/* located */.t4)(expression.range, () => (0,convert/* required */.m)(value, type));
}
/** A scope in which these names hide any others that are spelt the same. */
function withNames(scope, names) {
    const { functions, files, budget, build } = scope;
    const resolve = (reference) => {
        const value = names.get(reference.names[0]);
        return value ? { value, used: 1 } : scope.resolve(reference);
    };
    return { resolve, functions, files, budget, build };
}
function compute(node, scope) {
    switch (node.kind) {
        case "null":
            return hcl_value/* NULL */.Cq;
        case "bool":
            return (0,hcl_value/* bool */.lc)(node.value);
        case "number":
            return paidFor((0,number/* numberValue */.Vg)((0,number/* parseNumber */.$J)(node.digits) ?? (0,failure/* fail */.fJ)("This is not a valid number.")), scope);
        case "string":
            return composed((0,hcl_value/* string */.Yj)((0,hcl_text/* cleanText */.X5)(node.value)), scope);
        case "template":
            if (node.unwrap && node.parts[0])
                return evaluate(node.parts[0], scope);
            return composed((0,hcl_text/* concatenate */.u1)(node.parts.map((part) => evaluateAs(part, "string", scope))), scope);
        case "join":
            return composed(joinItems(evaluate(node.loop, scope)), scope);
        case "tuple":
            return bounded((0,hcl_value/* tuple */.PV)(node.items.map((item) => evaluate(item, scope))), scope);
        case "object":
            return bounded(buildObject(node.items.map((item) => evaluateItem(item, scope))), scope);
        case "variable":
            return resolve({ names: [node.name], range: node.range }, scope);
        case "splatItem":
            return resolve({ names: [SPLAT_ITEM], range: node.range }, scope);
        case "attribute":
            return evaluateAttribute(node, scope);
        case "index":
            return evaluateIndex(node, scope);
        case "splat":
            return bounded(evaluateSplat(node, scope), scope);
        case "call":
            return evaluateCall(node, scope);
        case "unary":
            return applyUnary(node.operator, evaluate(node.operand, scope));
        case "binary":
            return evaluateBinary(node, scope);
        case "conditional":
            return evaluateConditional(node, scope);
        case "parentheses":
            return evaluate(node.inner, scope);
        case "for":
            return bounded(evaluateFor(node, scope), scope);
    }
}
function joinItems(items) {
    if (items.kind !== "unknown")
        return (0,hcl_marks/* withMarks */.T$)((0,hcl_text/* concatenate */.u1)(itemsOf(items)), (0,hcl_marks/* influence */.Gu)(items.marks));
    return (0,terms/* derived */.un)("join", [items], `join("", ${(0,describe/* formulaOf */.K6)(items)})`, { type: "string", notNull: true });
}
function evaluateItem({ key, value }, scope) {
    const name = key.kind === "string" ? composed((0,hcl_value/* string */.Yj)((0,hcl_text/* cleanText */.X5)(key.value)), scope) : evaluateAs(key, "string", scope);
    return [name, (0,hcl_marks/* withOrigin */.D_)(evaluate(value, scope), { ...key.range, end: value.range.end })];
}
function resolve(reference, scope) {
    const { value, used } = scope.resolve(reference);
    return follow(value, reference.names.slice(used), scope);
}
function follow(root, names, scope) {
    return names.reduce((value, name) => getAttribute(paidForText(value, scope), name), root);
}
function evaluateAttribute(node, scope) {
    const names = [];
    let root = node;
    for (; root.kind === "attribute"; root = root.target)
        names.push(root.name);
    names.reverse();
    if (root.kind === "variable")
        return resolve({ names: [root.name, ...names], range: node.range }, scope);
    return follow(evaluate(root, scope), names, scope);
}
function evaluateConditional(node, scope) {
    const branches = [node.whenTrue, node.whenFalse];
    const branch = (expression) => () => paidFor(evaluate(expression, scope), scope);
    const result = choose(evaluateAs(node.condition, "bool", scope), branch(node.whenTrue), branch(node.whenFalse));
    // A template is a string even when it fails, and lends that type like any other branch.
    const isText = branches.some((each) => each.kind === "template" && !each.unwrap);
    return isText ? (0,convert/* convert */.C)(result, "string") : result;
}
function evaluateIndex(node, scope) {
    const [target, key] = [evaluate(node.target, scope), evaluate(node.key, scope)];
    return getIndex(key.kind === "unknown" ? paidFor(target, scope) : target, paidFor(key, scope));
}
function evaluateBinary({ operator, left, right }, scope) {
    if (operator === "&&" || operator === "||") {
        return applyLogical(operator, () => evaluate(left, scope), () => evaluate(right, scope));
    }
    return applyBinary(operator, paidFor(evaluate(left, scope), scope), paidFor(evaluate(right, scope), scope));
}

// EXTERNAL MODULE: ./src/hcl/references.js
var references = __webpack_require__(1023);
// EXTERNAL MODULE: ./src/render/terraform/expressions.js
var expressions = __webpack_require__(2594);
;// CONCATENATED MODULE: ./src/render/terraform/faults.js


/** Gathers errors in the source, so that one of them does not hide the rest. */
class Faults {
    spoiled = false;
    found = new Map();
    get problems() {
        return [...this.found.values()];
    }
    add(error, { range, path, spoilsAll } = {}) {
        const place = error.range ?? range ?? (path === undefined ? undefined : (0,source_range/* startOfFile */.Si)({ path, text: "" }));
        const key = error.range ? `${error.range.file.path}:${error.range.start}` : error.message;
        if (!this.found.has(key))
            this.found.set(key, { type: "error", message: error.message, range: place });
        if (spoilsAll)
            this.spoiled = true;
    }
    attempt(work, context) {
        try {
            return work();
        }
        catch (error) {
            if (!(error instanceof errors/* SourceError */.c8))
                throw error;
            this.add(error, context);
            return undefined;
        }
    }
}
/** For work whose failure is reported elsewhere, or does not matter. */
function quietly(work) {
    return new Faults().attempt(work);
}
/** Gives a place to errors that come without one. */
function at(range, work) {
    try {
        return work();
    }
    catch (error) {
        if (!(error instanceof errors/* SourceError */.c8) || error.range || error.constructor !== errors/* SourceError */.c8)
            throw error;
        throw new errors/* SourceError */.c8(error.message, range);
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(4379);
// EXTERNAL MODULE: ./src/render/terraform/address.js
var terraform_address = __webpack_require__(8405);
// EXTERNAL MODULE: ./src/core/limits.js
var limits = __webpack_require__(9121);
;// CONCATENATED MODULE: ./src/render/terraform/expand.js













function expand(declaration, scope) {
    for (const [name, expandBy] of [["count", byCount], ["for_each", byKeys]]) {
        const argument = (0,config/* argumentOf */.Nf)(declaration, name);
        if (!argument)
            continue;
        const { expression, range } = argument;
        const value = evaluate(expression, scope);
        const instances = at(expression.range, () => expandBy(value, scope));
        return {
            repeats: name,
            instances,
            marks: (0,hcl_marks/* deepMarks */.Fd)(value),
            range,
            ...(!isListable(value) && { unknown: (0,describe/* fingerprint */.Rj)(value) }),
        };
    }
    return { repeats: undefined, instances: [{ key: undefined, scope }], marks: hcl_value/* NO_MARKS */.DE };
}
/** The value of a reference to the whole block. */
function collect(expansion, values, name) {
    const [first] = values;
    const marks = { ...hcl_value/* NO_MARKS */.DE, inputs: expansion.marks.inputs };
    if (!expansion.repeats && first)
        return first;
    if (expansion.repeats === "count")
        return (0,hcl_value/* tuple */.PV)(values, marks);
    if (expansion.unknown !== undefined) {
        return (0,hcl_value/* unknown */.L5)({ text: (0,core_symbolic/* symbol */.HR)(name, (0,describe/* fingerprint */.Rj)((0,hcl_value/* tuple */.PV)(values))), notNull: true }, (0,hcl_marks/* deepMarks */.Fd)((0,hcl_value/* tuple */.PV)(values, marks)));
    }
    return (0,hcl_value/* object */.Ik)(values.map((value, index) => [String(expansion.instances[index]?.key), value]), marks);
}
/** The key and value that stand for every item of an unknown collection. */
function anyItem(collection, name) {
    const part = (which) => (0,hcl_value/* unknown */.L5)({ text: (0,core_symbolic/* symbol */.HR)(`${name}.${which}`, `${which} of ${(0,describe/* fingerprint */.Rj)(collection)}`) }, (0,hcl_marks/* deepMarks */.Fd)(collection));
    return [part("key"), part("value")];
}
function refuseTooMany(amount, range) {
    if (amount > limits/* LIMITS */.b.instances)
        throw new errors/* LimitError */.oC(`This makes more than ${limits/* LIMITS */.b.instances} instances.`, range);
}
function isListable(value) {
    return value.kind !== "unknown" && !(value.kind === "set" && value.items.some((item) => item.kind === "unknown"));
}
function byCount(value, scope) {
    const converted = (0,convert/* convert */.C)(value, "number");
    const amount = converted.kind === "number" ? (0,number/* toJsNumber */.Ag)(converted.value) : converted.kind === "unknown" ? 1 : -1;
    if (!Number.isInteger(amount) || amount < 0)
        throw new errors/* SourceError */.c8("`count` must be a whole number, 0 or more.");
    refuseTooMany(amount);
    return Array.from({ length: amount }, (_, key) => ({
        key,
        scope: withNames(scope, new Map([["count", (0,hcl_value/* object */.Ik)([["index", (0,number/* number */.ai)(key)]])]])),
    }));
}
function byKeys(value, scope) {
    const instance = (key, [name, item]) => {
        const each = (0,hcl_value/* object */.Ik)(Object.entries({ key: name, value: item }));
        return { key, scope: withNames(scope, new Map([["each", each]])) };
    };
    if (!isListable(value))
        return [instance(terraform_address/* ANY_KEY */.Vu, anyItem(value, "each"))];
    if (value.kind !== "set" && !(0,hcl_value/* isMapping */.pi)(value)) {
        throw new errors/* SourceError */.c8("`for_each` must be a map or a set of strings. For a list, use `toset`.");
    }
    if (value.marks.sensitive)
        throw new errors/* SourceError */.c8("`for_each` cannot be sensitive, since its keys would be shown.");
    const items = iterate(value);
    refuseTooMany(items.length);
    return items.map(([name, item]) => {
        if (name.kind !== "string")
            throw new errors/* SourceError */.c8("A set in `for_each` must hold only strings.");
        return instance(name.value, [(0,hcl_marks/* withMarks */.T$)(name, value.marks), item]);
    });
}

;// CONCATENATED MODULE: ./src/render/terraform/lazy.js



/** How many references are being followed at once. Evaluation is synchronous, so one counter serves all. */
let depth = 0;
/** Works a thing out once, when it is first asked for. A failure is kept too. */
function lazy(name, range, compute) {
    let outcome;
    return () => {
        if (outcome === "running")
            throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(name)} depends on itself, in a cycle.`, range);
        if (!outcome) {
            if (depth >= limits/* LIMITS */.b.referenceDepth) {
                throw new errors/* LimitError */.oC(`References are chained more than ${limits/* LIMITS */.b.referenceDepth} deep.`, range);
            }
            outcome = "running";
            depth++;
            try {
                outcome = { value: compute() };
            }
            catch (error) {
                outcome = { error };
            }
            finally {
                depth--;
            }
        }
        if ("error" in outcome)
            throw outcome.error;
        return outcome.value;
    };
}
/** Lazy values by name. */
class Memo {
    known = new Map();
    get(name, range, compute) {
        const read = this.known.get(name) ?? lazy(name, range, compute);
        this.known.set(name, read);
        return read();
    }
}
/** A map whose values are worked out only when read. */
class LazyMap {
    names;
    compute;
    constructor(names, compute) {
        this.names = new Set(names);
        this.compute = compute;
    }
    get size() {
        return this.names.size;
    }
    has(name) {
        return this.names.has(name);
    }
    get(name) {
        return this.names.has(name) ? this.compute(name) : undefined;
    }
    keys() {
        return this.names.values();
    }
    values() {
        return this.filled().values();
    }
    entries() {
        return this.filled().entries();
    }
    forEach(visit) {
        this.filled().forEach(visit);
    }
    [Symbol.iterator]() {
        return this.entries();
    }
    filled() {
        return new Map([...this.names].map((name) => [name, this.compute(name)]));
    }
}

;// CONCATENATED MODULE: ./src/render/terraform/referents.js



const BUILT_IN = [
    "path.module",
    "path.root",
    "path.cwd",
    "terraform.workspace",
    "terraform.applying",
    "tofu.workspace",
];
const OUT_OF_PLACE = new Map([
    ["count", "in a block that sets `count`"],
    ["each", "in a block that sets `for_each`"],
    ["self", "in a provisioner or a postcondition"],
]);
/** Throws a `SourceError` if the module declares no such thing. */
function referentOf(module, { names, range }) {
    const [root, label = ""] = names;
    const used = root === "data" || root === "ephemeral" || root === "resource" ? 3 : 2;
    const name = names.slice(root === "resource" ? 1 : 0, used).join(".");
    const declaration = root === "var" ? module.variables.get(label) : undefined;
    if (declaration)
        return { kind: "variable", name, used, label, declaration };
    const attribute = root === "local" ? module.locals.get(label) : undefined;
    if (attribute)
        return { kind: "local", name, used, attribute };
    const resource = module.resources.get(name);
    if (resource)
        return { kind: "resource", name, used, resource };
    const call = module.calls.get(name);
    if (call)
        return { kind: "call", name, used, call };
    if (BUILT_IN.includes(name))
        return { kind: "built-in", name, used };
    const place = OUT_OF_PLACE.get(root);
    if (place)
        throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(name)} can only be used ${place}.`, range);
    if (names.length === 1)
        throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(root)} is not declared. If it is text, put it in quotes.`, range);
    throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(name)} is not declared.${(0,suggest/* didYouMean */.a)(name, namesIn(module))}`, range);
}
function namesIn({ variables, locals, resources, calls }) {
    return [
        ...[...variables.keys()].map((name) => `var.${name}`),
        ...[...locals.keys()].map((name) => `local.${name}`),
        ...resources.keys(),
        ...calls.keys(),
        ...BUILT_IN,
    ];
}

// EXTERNAL MODULE: ./src/hcl/json-syntax.js + 1 modules
var json_syntax = __webpack_require__(5995);
;// CONCATENATED MODULE: ./src/render/terraform/arguments.js

/** As Terraform refers to it: every kind of block is a list. */
function argumentsValue({ attributes, blocks, marks }) {
    const lists = [...blocks].map(([name, items]) => [name, (0,hcl_value/* tuple */.PV)(items.map(argumentsValue))]);
    return (0,hcl_value/* object */.Ik)([...attributes, ...lists], marks);
}
/** A copy with one entry set, or removed if there is no value. */
function withEntry(map, key, value) {
    const copy = new Map(map);
    if (value === undefined)
        copy.delete(key);
    else
        copy.set(key, value);
    return copy;
}

;// CONCATENATED MODULE: ./src/render/terraform/ignore-changes.js






/** `all` is the empty path. */
function ignoredPaths(resource) {
    const argument = (0,config/* argumentOf */.Nf)((0,config/* lifecycleOf */.o0)(resource), "ignore_changes");
    if (!argument)
        return [];
    const { expression, body, range } = argument;
    const refusal = () => new errors/* SourceError */.c8("`ignore_changes` must be `all` or a list of this resource's arguments.", range);
    if (expression.kind !== "tuple") {
        if ((0,references/* staticPath */.cl)((0,json_syntax/* unquote */._n)(expression, body))?.join() === "all")
            return [[]];
        throw refusal();
    }
    return expression.items.map((item) => {
        const path = (0,references/* staticPath */.cl)((0,json_syntax/* unquote */._n)(item, body));
        if (!path)
            throw refusal();
        return path;
    });
}
/** The new arguments, with the old value at `path`. */
function keepOld(next, old, path) {
    const [name, index, ...deeper] = path;
    if (name === undefined)
        return old;
    const key = String(name);
    const [blocks, oldBlocks] = [next.blocks.get(key), old.blocks.get(key)];
    if (!blocks && !oldBlocks) {
        const value = keepOldValue(next.attributes.get(key), old.attributes.get(key), path.slice(1));
        return { ...next, attributes: withEntry(next.attributes, key, value) };
    }
    const kept = index === undefined
        ? oldBlocks
        : blocks?.map((block, at) => {
            const oldBlock = at === Number(index) ? oldBlocks?.[at] : undefined;
            return oldBlock ? keepOld(block, oldBlock, deeper) : block;
        });
    return { ...next, blocks: withEntry(next.blocks, key, kept) };
}
function keepOldValue(next, old, [step, ...deeper]) {
    if (step === undefined)
        return old;
    if ((0,hcl_value/* isSequence */.wZ)(next) && (0,hcl_value/* isSequence */.wZ)(old)) {
        const keep = (item, at) => at === Number(step) && old.items[at] ? (keepOldValue(item, old.items[at], deeper) ?? item) : item;
        return { ...next, items: next.items.map(keep) };
    }
    if (next?.kind === "unknown" || old?.kind === "unknown" || (0,hcl_value/* isSequence */.wZ)(next) || (!next && !old))
        return next;
    const key = String(step);
    const mapping = (0,hcl_value/* isMapping */.pi)(next) ? next : (0,hcl_value/* object */.Ik)([]);
    const value = keepOldValue(mapping.entries.get(key), (0,hcl_value/* isMapping */.pi)(old) ? old.entries.get(key) : undefined, deeper);
    return { ...mapping, entries: withEntry(mapping.entries, key, value) };
}

// EXTERNAL MODULE: ./src/core/json.js
var core_json = __webpack_require__(1387);
;// CONCATENATED MODULE: ./src/hcl/json.js






/** The marks go on the outermost value, which passes them on to whatever is read from it. */
function fromJson(json, marks = hcl_value/* NO_MARKS */.DE) {
    if (json === null || json === undefined)
        return { kind: "null", marks };
    if (typeof json === "boolean")
        return (0,hcl_value/* bool */.lc)(json, marks);
    if (typeof json === "number")
        return (0,number/* number */.ai)(json, marks);
    if (typeof json === "string") {
        if (!(0,core_symbolic/* isSymbolic */.pE)(json))
            return (0,hcl_value/* string */.Yj)(json, marks);
        const value = (0,hcl_value/* unknown */.L5)({ text: json }, marks);
        return (0,terms/* hasLiteralText */.Pt)(value) ? (0,hcl_value/* unknown */.L5)({ text: json, type: "string", notNull: true }, marks) : value;
    }
    if (!(0,core_json/* isObject */.Gv)(json))
        return (0,hcl_value/* tuple */.PV)(json.map((item) => fromJson(item)), marks);
    const rest = Object.keys(json).find((key) => (0,core_symbolic/* isSymbolic */.pE)(key) && json[key] === key);
    const present = Object.entries(json).filter(([key, item]) => item !== undefined && key !== rest);
    const entries = new Map(present.map(([key, item]) => [key, fromJson(item)]));
    return rest === undefined ? (0,hcl_value/* object */.Ik)(entries, marks) : (0,terms/* partialMap */.sp)(entries, rest, marks);
}
function toJson(value) {
    if ((0,hcl_value/* isSequence */.wZ)(value))
        return value.items.map(toJson);
    if ((0,hcl_value/* isMapping */.pi)(value))
        return Object.fromEntries(jsonEntries(value.entries));
    if (value.kind === "null")
        return null;
    if (value.kind === "number")
        return (0,number/* toJsNumber */.Ag)(value.value);
    if (value.kind !== "unknown")
        return value.value;
    const { partial } = value.term;
    return partial
        ? Object.fromEntries([...jsonEntries(partial.entries), [partial.rest, partial.rest]])
        : value.term.text;
}
function jsonEntries(entries) {
    return (0,order/* sortedEntries */.C)(entries).map(([key, item]) => [key, toJson(item)]);
}

// EXTERNAL MODULE: ./src/kube/compare.js
var compare = __webpack_require__(6008);
;// CONCATENATED MODULE: ./src/render/terraform/decode.js









/** Evaluates a resource's own arguments and blocks. */
function decodeResource(bodies, range, decoding) {
    return decode(bodies, { ...hcl_value/* NO_MARKS */.DE, origin: { range, from: [] } }, decoding, true);
}
function decode(bodies, marks, decoding, isTop = false) {
    const { scope, shape } = decoding;
    const content = (0,config/* contentOf */.$E)(bodies, (name) => shape?.block(name) !== undefined);
    const attributes = new Map();
    for (const { name, expression, range } of content.attributes.values()) {
        if (isTop && config/* META_ARGUMENTS */.PU.has(name))
            continue;
        const written = (0,hcl_marks/* withOrigin */.D_)(evaluate(expression, scope), range);
        const value = shape ? shape.admit(name, written, range) : written;
        if (value && value.kind !== "null")
            attributes.set(name, value);
        else if (written.marks.inputs.size > 0)
            decoding.onRepeat(written.marks);
    }
    const blocks = new Map();
    for (const block of content.blocks) {
        const type = (0,config/* typeOf */.QP)(block);
        const nested = { ...decoding, shape: shape?.block(type) };
        if ((isTop && config/* META_BLOCKS */.bm.has(type)) || (shape && !nested.shape))
            continue;
        const own = { ...hcl_value/* NO_MARKS */.DE, origin: { range: block.range, from: [] } };
        const made = block.type === "dynamic" ? repeat(block, own, nested) : [decode([block.body], own, nested)];
        if (made.length > 0)
            blocks.set(type, [...(blocks.get(type) ?? []), ...made]);
    }
    return { attributes, blocks, marks };
}
function repeat(block, own, decoding) {
    const forEach = (0,config/* argumentOf */.Nf)({ bodies: [block.body] }, "for_each");
    const content = (0,config/* contentOf */.$E)([block.body], (name) => name === "content").blocks.find(({ type }) => type === "content");
    if (!forEach || !content)
        throw new errors/* SourceError */.c8("A `dynamic` block needs `for_each` and a `content` block.", block.range);
    const collection = evaluate(forEach.expression, decoding.scope);
    decoding.onRepeat(collection.marks);
    const iterator = (0,expressions/* iteratorOf */.C)(block);
    const marks = (0,hcl_marks/* joinMarks */.hq)(own, { ...hcl_value/* NO_MARKS */.DE, origin: collection.marks.origin, inputs: collection.marks.inputs });
    const make = ([key, value]) => {
        const scope = withNames(decoding.scope, new Map([[iterator, (0,hcl_value/* object */.Ik)(Object.entries({ key, value }))]]));
        return decode([content.body], marks, { ...decoding, scope });
    };
    if (collection.kind === "unknown") {
        return [{ ...make(anyItem(collection, iterator)), repeated: (0,describe/* fingerprint */.Rj)(collection) }];
    }
    if (!(0,hcl_value/* isSequence */.wZ)(collection) && !(0,hcl_value/* isMapping */.pi)(collection)) {
        throw new errors/* SourceError */.c8("The `for_each` of a `dynamic` block must be a list, a set or a map.", forEach.range);
    }
    const items = iterate(collection);
    refuseTooMany(items.length, forEach.range);
    decoding.scope.budget.steps -= items.length * BLOCK_STEPS;
    return items.map(make);
}
/** An empty block costs no expression step, yet nested `dynamic` blocks multiply. */
const BLOCK_STEPS = 10;

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/render/terraform/resources/samples.js


/** A made-up value of the real one's shape. Reports print the attribute's name in its place. */
function sample({ name, declaration }, key, text, inputs) {
    const origin = { range: declaration.range, name, from: [] };
    return (0,hcl_value/* string */.Yj)(text, { ...hcl_value/* NO_MARKS */.DE, inputs, origin, formula: `${name}.${key}` });
}
/** The same seed always gives the same bytes. */
function bytesFrom(seed, length) {
    return (0,external_node_crypto_.createHash)("shake256", { outputLength: length }).update(seed).digest();
}
function uuidFrom(seed) {
    return bytesFrom(seed, 16)
        .toString("hex")
        .replace(/^(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-a$4-");
}

;// CONCATENATED MODULE: ./src/render/terraform/resources/foreign.js









/**
 * Another provider's resource or data source, or a remote module. What is written in it can be read back.
 * All else is a symbol, which stays the same for as long as its arguments do.
 */
const FOREIGN = {
    decode: decodeAsWritten,
    plan: planBy(() => "update"),
    value(instance) {
        const { declaration, name } = instance;
        const isModule = !("type" in declaration);
        const isRead = isModule || declaration.mode !== "resource";
        const attribute = (key) => {
            const applied = instance.applied();
            const whole = argumentsValue(applied.arguments);
            // What a data source reads follows from its arguments alone.
            const owner = !isModule && isRead ? declaration.type : applied.identity;
            const computed = (path) => computedValue(instance, path, `${owner} ${(0,describe/* fingerprint */.Rj)(whole)}`, (0,hcl_marks/* deepMarks */.Fd)(whole).inputs);
            return isModule ? computed(key) : readBack(applied.arguments, key, key, computed);
        };
        return foreign_opaque(name, `${name} of build ${instance.evaluation.generation}`, attribute);
    },
};
const TRIGGERS = new Set(["triggers", "triggers_replace"]);
const TERRAFORM_DATA = {
    decode: decodeAsWritten,
    plan: planBy(([name]) => (TRIGGERS.has(name) ? "replace" : "update")),
    value: (instance) => foreign_opaque(instance.name, instance.name, (key) => {
        const { arguments: values, identity, action } = instance.applied();
        if (key !== "id")
            return values.attributes.get(key === "output" ? "input" : key) ?? hcl_value/* NULL */.Cq;
        const { inputs } = (0,hcl_marks/* deepMarks */.Fd)(argumentsValue(values));
        return action === "unknown"
            ? computedValue(instance, key, identity, inputs)
            : sample(instance, key, uuidFrom(identity), inputs);
    }),
};
function decodeAsWritten({ declaration, scope }) {
    return decodeResource(declaration.bodies, declaration.range, { scope, shape: undefined, onRepeat: () => { } });
}
/** Compares arguments as plain values. */
function planBy(effectOf) {
    return (old, wanted) => {
        const found = (0,compare/* differences */.tX)(toJson(argumentsValue(old)), toJson(argumentsValue(wanted)));
        return { edits: found.map((edit) => ({ ...edit, effect: effectOf(edit.path) })), result: wanted };
    };
}
/** An object whose attributes are worked out one at a time. */
function foreign_opaque(name, identity, attribute) {
    return (0,hcl_value/* unknown */.L5)({ text: (0,core_symbolic/* symbol */.HR)(name, identity), notNull: true, attribute });
}
/** An attribute that only the real provider knows. */
function computedValue({ name, declaration }, path, identity, inputs = hcl_value/* NO_MARKS */.DE.inputs) {
    const shown = `${name}.${path}`;
    const origin = { range: declaration.range, name, from: [] };
    return (0,hcl_value/* unknown */.L5)({ text: (0,core_symbolic/* symbol */.HR)(shown, `${identity} ${path}`), notNull: true }, { ...hcl_value/* NO_MARKS */.DE, inputs, origin });
}
function readBack(values, key, path, computed) {
    const blocks = values.blocks.get(key)?.map((block, index) => {
        const place = `${path}[${index}]`;
        const attribute = (inner) => readBack(block, inner, `${place}.${inner}`, computed);
        return (0,hcl_marks/* withMarks */.T$)(foreign_opaque(place, (0,describe/* fingerprint */.Rj)(computed(place)), attribute), {
            ...hcl_value/* NO_MARKS */.DE,
            inputs: block.marks.inputs,
        });
    });
    return values.attributes.get(key) ?? (blocks ? (0,hcl_value/* tuple */.PV)(blocks) : computed(path));
}

;// CONCATENATED MODULE: ./src/render/terraform/resources/coder.js







/** One existing, started workspace. No two texts are alike, so that swapping one for another is seen. */
const SAMPLES = new Map(Object.entries({
    "workspace.id": "6f1c2b7e-3d4a-4e58-9b60-7a2c5d8e1f34",
    "workspace.name": "my-workspace",
    "workspace.start_count": 1,
    "workspace.transition": "start",
    "workspace.is_prebuild": false,
    "workspace.prebuild_count": 0,
    "workspace.is_prebuild_claim": false,
    "workspace.access_url": "https://coder.example.com",
    "workspace.access_port": 443,
    "workspace.template_id": "0b9d4e62-8c17-4f3a-a5d1-2e6f7c8b9a05",
    "workspace.template_name": "my-template",
    "workspace.template_version": "my_version1",
    "owner.id": "c3a8e5d1-72b6-4c09-8f4e-1d5b6a7c9e20",
    "owner.name": "username",
    "owner.email": "first.last@example.com",
    "owner.full_name": "First Last",
    "owner.login_type": "oidc",
    "owner.session_token": "session-token",
    "owner.oidc_access_token": "oidc-access-token",
    "provisioner.os": "linux",
    "provisioner.arch": "amd64",
}));
const SECRETS = /token|private_key/;
/** These are the same in every workspace that runs, so reports may print them. */
const PLAIN = new Set(["workspace.start_count", "workspace.prebuild_count", "workspace.is_prebuild"]);
/** The input that an agent's token or init script adds to all that is made from it. */
function agentInput(address, part) {
    return `agent ${part} ${address}`;
}
const CODER_TYPES = new Map([
    ["data.coder_workspace", source("workspace", workspaceInput)],
    ["data.coder_workspace_owner", source("owner", (key) => `owner.${key}`)],
    ["data.coder_provisioner", source("provisioner", (key) => `provisioner.${key}`)],
    ["coder_agent", { ...FOREIGN, value: agentValue }],
]);
/** The retired `owner*` attributes mean the same as `coder_workspace_owner`'s. */
function workspaceInput(key) {
    if (key === "owner")
        return "owner.name";
    if (key === "owner_name")
        return "owner.full_name";
    return key.startsWith("owner_") ? `owner.${key.slice("owner_".length)}` : `workspace.${key}`;
}
function source(name, inputOf) {
    return { ...FOREIGN, value: (instance) => foreign_opaque(name, name, (key) => coderValue(instance, inputOf(key))) };
}
function coderValue({ evaluation }, input) {
    const known = evaluation.situation.samples?.[input] ?? SAMPLES.get(input);
    const marks = { inputs: new Set([input]), sensitive: SECRETS.test(input) && known === undefined };
    if (known === undefined)
        return (0,hcl_value/* unknown */.L5)({ text: (0,core_symbolic/* symbol */.HR)(input), notNull: true }, marks);
    return fromJson(known, PLAIN.has(input) ? marks : { ...marks, formula: input });
}
/** Its id and token are held fixed, whatever happens to it, so that every change is down to the edit. */
function agentValue(instance) {
    const { name, evaluation } = instance;
    const address = (0,terraform_address/* showAddress */.mC)((0,terraform_address/* withoutKeys */.Pe)(instance.address));
    const build = evaluation.situation.build ?? "";
    return foreign_opaque(name, name, (key) => {
        if (key === "id")
            return sample(instance, key, uuidFrom(`agent id ${build}`), new Set(["build"]));
        if (key === "token") {
            return sample(instance, key, uuidFrom(`agent token ${build}`), new Set(["build", agentInput(address, key)]));
        }
        if (key === "init_script") {
            const platform = ["os", "arch"].map((argument) => String(toJson(instance.argument(argument) ?? hcl_value/* NULL */.Cq)));
            const script = `#!/usr/bin/env sh\n# Downloads and starts the agent for ${platform.join(" on ")}.\n`;
            const inputs = new Set([agentInput(address, key)]);
            return (0,core_symbolic/* isSymbolic */.pE)(script)
                ? (0,hcl_value/* unknown */.L5)({ text: (0,core_symbolic/* symbol */.HR)(`${name}.${key}`, script), type: "string", notNull: true }, { ...hcl_value/* NO_MARKS */.DE, inputs })
                : sample(instance, key, script, inputs);
        }
        return instance.argument(key) ?? getAttribute(FOREIGN.value(instance), key);
    });
}

// EXTERNAL MODULE: ./src/kube/quantity.js
var quantity = __webpack_require__(2002);
// EXTERNAL MODULE: ./src/kube/values.js
var kube_values = __webpack_require__(3965);
;// CONCATENATED MODULE: ./src/render/terraform/provider/server-values.js

const FIXED = new Map([
    ["completion_mode", "NonIndexed"],
    ["external_traffic_policy", "Cluster"],
    ["internal_traffic_policy", "Cluster"],
    ["ip_family_policy", "SingleStack"],
    ["pod_management_policy", "OrderedReady"],
    ["replicas", "1"],
    ["scheduler_name", "default-scheduler"],
    ["termination_message_policy", "File"],
    ["volume_mode", "Filesystem"],
]);
/** What the state holds for a computed argument that was left out, where every cluster gives the same. */
function serverValue(kind, name, block) {
    const sibling = (key) => {
        const value = block.attributes.get(key);
        return value && String(toJson(value));
    };
    if (name === "target_port")
        return sibling("port");
    if (name === "service_account_name" && kind === "Pod")
        return "default";
    if (name === "api_group")
        return sibling("kind") === "ServiceAccount" ? undefined : "rbac.authorization.k8s.io";
    if (name !== "image_pull_policy")
        return FIXED.get(name);
    const [tagged = "", digest] = (sibling("image") ?? "").split("@");
    const tag = /:([^/:]+)$/.exec(tagged)?.[1] ?? (digest ? "" : "latest");
    return tag === "latest" ? "Always" : "IfNotPresent";
}

;// CONCATENATED MODULE: ./src/render/terraform/provider/quirks.js



const SIZE = ["spec", "resources", "requests", "storage"];
const QUIRKS = new Map([
    ["ConfigMap", replacesIfImmutable],
    ["Job", patchesOnly("activeDeadlineSeconds", "backoffLimit", "manualSelector", "parallelism", "podFailurePolicy")],
    ["PersistentVolumeClaim", replacesIfShrunk],
    ["Pod", patchesOnly("activeDeadlineSeconds")],
    ["Secret", replacesIfImmutable],
    ["Service", ignoresUnsent],
    ["StorageClass", (edit) => (isOfStorageClassForGood(edit.path) ? { ...edit, effect: "ignored" } : edit)],
    [
        "StatefulSet",
        patchesOnly("replicas", "template", "updateStrategy", "persistentVolumeClaimRetentionPolicy", "minReadySeconds"),
    ],
]);
function withQuirks(kind, edits, old, next) {
    const quirk = QUIRKS.get(kind);
    return quirk ? edits.map((edit) => (edit.effect === "update" ? quirk(edit, old, next) : edit)) : edits;
}
/** The fields of `spec` that the provider leaves out, though they have a value or a default. */
function unsentFields(kind, spec) {
    if (kind === "Service" && spec("type") !== "LoadBalancer")
        return ["allocateLoadBalancerNodePorts", "loadBalancerClass"];
    return kind === "Job" && spec("completionMode") !== "Indexed" ? ["backoffLimitPerIndex", "maxFailedIndexes"] : [];
}
function ignoresUnsent(edit, _, next) {
    const unsent = unsentFields("Service", (name) => (0,core_json/* valueAt */.fK)(next(), ["spec", name]));
    return edit.path[0] === "spec" && unsent.includes(String(edit.path[1])) ? { ...edit, effect: "ignored" } : edit;
}
function isOfStorageClassForGood([name]) {
    return name === "reclaimPolicy" || name === "allowedTopologies";
}
function patchesOnly(...fields) {
    return (edit) => edit.path[0] === "spec" && !fields.includes(String(edit.path[1])) ? { ...edit, effect: "ignored" } : edit;
}
function replacesIfImmutable(edit, old) {
    const immutable = (0,core_json/* valueAt */.fK)(old(), ["immutable"]);
    if (!immutable || edit.path[0] === "metadata")
        return edit;
    return { ...edit, effect: "replace", certain: edit.certain && immutable === true };
}
function replacesIfShrunk(edit, old, next) {
    if (!(0,core_json/* startsWith */.w1)(SIZE, edit.path))
        return edit;
    const order = compareSizes((0,core_json/* valueAt */.fK)(next(), SIZE), (0,core_json/* valueAt */.fK)(old(), SIZE));
    if (order === undefined)
        return { ...edit, effect: "replace", certain: false };
    return order < 0 ? { ...edit, effect: "replace", certain: true } : edit;
}
/** The same unknown number before two units compares as the units do. */
function compareSizes(a, b) {
    if (typeof a !== "string" || typeof b !== "string")
        return undefined;
    if (!(0,core_symbolic/* isSymbolic */.pE)(a) && !(0,core_symbolic/* isSymbolic */.pE)(b))
        return (0,quantity/* compareQuantities */.Hv)(a, b) ?? 0;
    const number = (size) => (0,core_symbolic/* identityOf */.cu)(size.replace(/[A-Za-z]+$/, ""));
    if ((0,core_symbolic/* symbolNames */.Pm)(a).length !== 1 || number(a) !== number(b))
        return undefined;
    return (0,quantity/* compareQuantities */.Hv)((0,core_symbolic/* replaceSymbols */.Ab)(a, () => "1"), (0,core_symbolic/* replaceSymbols */.Ab)(b, () => "1"));
}

// EXTERNAL MODULE: ./src/kube/labels.js
var labels = __webpack_require__(1728);
// EXTERNAL MODULE: ./src/kube/names.js
var names = __webpack_require__(4072);
;// CONCATENATED MODULE: ./src/render/terraform/provider/validators.js






/** What the provider's own checks say of one argument, as Terraform holds it. */
function validateArgument(name, entry, value, path) {
    const refuse = (detail, type, ...steps) => detail ? [{ type, path: [...path, ...steps], detail }] : [];
    if (entry.validator === "labels" || entry.validator === "annotations") {
        const problem = (key, item) => entry.validator === "labels"
            ? ((0,labels/* labelKeyProblem */.NB)(key) ?? (0,labels/* labelValueProblem */.zV)(String(item)))
            : (0,labels/* annotationKeyProblem */.U6)(key);
        return (0,kube_values/* entriesOf */.Mc)(value).flatMap(([key, item]) => (item === null ? [] : refuse(problem(key, item), "label", key)));
    }
    if (entry.validator === "name")
        return refuse((0,names/* subdomainProblem */.WG)(String(value)), "name");
    const items = Array.isArray(value) ? [...value.entries()] : entry.collection ? (0,kube_values/* entriesOf */.Mc)(value) : undefined;
    if (!items)
        return refuse(scalarProblem(name, entry, value), "schema");
    return items.flatMap(([key, item]) => refuse(scalarProblem(name, entry, item), "schema", key));
}
function scalarProblem(name, entry, value) {
    if (value === null || (0,kube_values/* holdsSymbol */.hC)(value))
        return undefined;
    const { allowed, minimum, maximum, validator } = entry;
    const text = String(value);
    const must = (what) => `${(0,wording/* code */.aY)(name)} must be ${what}.`;
    if (allowed && !allowed.includes(text)) {
        return must(`one of ${(0,wording/* listOf */.c3)(allowed.map(wording/* code */.aY), 8).replace(/ and /, " or ")}`) + (0,suggest/* didYouMean */.a)(text, allowed);
    }
    if (minimum !== undefined && Number(value) < minimum)
        return must(`at least ${minimum}`);
    if (maximum !== undefined && Number(value) > maximum)
        return must(`at most ${maximum}`);
    if (text === "")
        return undefined;
    if (validator === "quantity" && !(0,quantity/* isQuantity */.Ep)(text))
        return must("a quantity, such as `10Gi` or `250m`");
    if (validator === "integer" && !/^[-+]?\d+$/.test(text))
        return must("a whole number");
    if (validator === "mode" && !/^0[0-7]{0,3}$/.test(text.replace(/^0+/, "0")))
        return must('an octal mode in quotes, such as `"0644"`');
    return undefined;
}

;// CONCATENATED MODULE: ./src/render/terraform/provider/to-manifest.js






/** The object that the provider sends for these arguments. Every field keeps the marks of the argument behind it. */
function toManifest({ object: { apiVersion, kind }, block }, values) {
    const found = { violations: [], doubtful: [] };
    const fields = fieldsOf(block, values, [], found);
    const spec = fields.get("spec");
    if (spec && (0,hcl_value/* isMapping */.pi)(spec)) {
        const unsent = unsentFields(kind, (name) => toJson(spec.entries.get(name) ?? hcl_value/* NULL */.Cq));
        if (unsent.length > 0)
            fields.set("spec", { ...spec, entries: new Map([...spec.entries].filter(([name]) => !unsent.includes(name))) });
    }
    return {
        value: (0,hcl_value/* object */.Ik)([["apiVersion", (0,hcl_value/* string */.Yj)(apiVersion)], ["kind", (0,hcl_value/* string */.Yj)(kind)], ...fields], values.marks),
        ...found,
    };
}
/** Where the block at `index` lands. Undefined if it is a setting of the provider's own. */
function pathOfBlock(parent, { shape, api }, index) {
    if (shape === "inline")
        return parent;
    return api === undefined ? undefined : [...parent, api, ...(shape === "list" ? [index] : [])];
}
function fieldsOf(schema, values, path, found) {
    const fields = new Map();
    const add = (name, value) => {
        const earlier = fields.get(name);
        fields.set(name, earlier ? merged(earlier, value) : value);
    };
    for (const [name, entry] of schema.attributes) {
        const written = values.attributes.get(name);
        if (entry.api === undefined || (!written && !entry.default))
            continue;
        if (written && (entry.validator || entry.allowed || entry.minimum !== undefined || entry.maximum !== undefined)) {
            found.violations.push(...validateArgument(name, entry, toJson(written), [...path, entry.api]));
        }
        const value = written ?? fromJson(entry.default);
        if (!isSent(entry, value))
            continue;
        const sensitive = entry.sensitive || entry.writeOnly;
        add(entry.api, encoded(sensitive ? (0,hcl_marks/* withMarks */.T$)(value, { ...hcl_value/* NO_MARKS */.DE, sensitive }) : value, entry));
    }
    for (const [name, blocks] of values.blocks) {
        const nested = schema.blocks.get(name);
        if (!nested?.shape)
            continue;
        const items = blocks.map((block, index) => {
            const place = pathOfBlock(path, nested, index) ?? path;
            if (block.repeated !== undefined)
                found.doubtful.push(place);
            return (0,hcl_value/* object */.Ik)(fieldsOf(nested.schema(), block, place, found), block.marks);
        });
        if (nested.api === undefined)
            for (const [key, value] of items.flatMap((item) => [...item.entries]))
                add(key, value);
        else if (nested.shape === "list")
            add(nested.api, (0,hcl_value/* tuple */.PV)(items));
        else
            for (const item of items)
                add(nested.api, item);
    }
    return fields;
}
/** Several arguments or blocks may fill one field, as a Secret's `data` and `binary_data` do. */
function merged(earlier, later) {
    if ((0,hcl_value/* isSequence */.wZ)(earlier) && (0,hcl_value/* isSequence */.wZ)(later))
        return { ...earlier, items: [...earlier.items, ...later.items] };
    if (!(0,hcl_value/* isMapping */.pi)(earlier) || !(0,hcl_value/* isMapping */.pi)(later))
        return later;
    const entries = new Map(earlier.entries);
    for (const [key, value] of later.entries) {
        const other = entries.get(key);
        entries.set(key, other ? merged(other, value) : (0,hcl_marks/* withMarks */.T$)(value, later.marks));
    }
    return { ...earlier, entries };
}
/** Go leaves out a zero value, unless the provider would otherwise send a default. */
function isSent(entry, value) {
    if ((0,hcl_value/* isSequence */.wZ)(value))
        return value.items.length > 0;
    if ((0,hcl_value/* isMapping */.pi)(value))
        return value.entries.size > 0;
    const json = toJson(value);
    return json !== "" && (Boolean(json) || Boolean(entry.default) || entry.required === true);
}
function encoded(value, entry) {
    if ((0,hcl_value/* isSequence */.wZ)(value))
        return { ...value, items: value.items.map((item) => encoded(item, entry)) };
    if ((0,hcl_value/* isMapping */.pi)(value)) {
        const given = [...value.entries].filter(([, item]) => item.kind !== "null");
        return { ...value, entries: new Map(given.map(([key, item]) => [key, encoded(item, entry)])) };
    }
    const text = toJson(value);
    if (typeof text !== "string")
        return value;
    const { encoding } = entry;
    if (encoding === "base64") {
        return fromJson((0,core_symbolic/* isSymbolic */.pE)(text) ? (0,core_symbolic/* symbol */.HR)("sensitive", `base64 ${text}`) : Buffer.from(text).toString("base64"), value.marks);
    }
    if (encoding === "boolean" && /^(true|false)$/.test(text))
        return fromJson(text === "true", value.marks);
    if (!/^[-+]?\d+$/.test(text))
        return value;
    if (encoding === "octal" && /^[0-7]+$/.test(text))
        return fromJson(Number.parseInt(text, 8), value.marks);
    return encoding === "integer" || encoding === "intOrString" ? fromJson(Number(text), value.marks) : value;
}

;// CONCATENATED MODULE: ./src/render/terraform/provider/diff.js











const EMPTY = { attributes: new Map(), blocks: new Map(), marks: hcl_value/* NO_MARKS */.DE };
/** The plan of the provider's SDK: which arguments differ, and which of them are marked to force replacement. */
function diffArguments(schema, old, wanted) {
    const walk = { kind: schema.object.kind, edits: [] };
    const result = diffBlock(walk, schema.block, { path: [], names: [] }, old, wanted) ?? wanted;
    return { edits: walk.edits, result };
}
/** Returns the new block, in which whatever is computed and left out keeps its old value. */
function diffBlock(walk, schema, place, old, next) {
    const attributes = new Map(next?.attributes);
    for (const [name, entry] of schema.attributes) {
        const [before, after] = [old?.attributes.get(name), next?.attributes.get(name)];
        if (entry.readOnly || entry.writeOnly || (!before && !after && (entry.default === undefined || (old && next))))
            continue;
        if (entry.computed && next && isBlank(after)) {
            if (before)
                attributes.set(name, before);
            continue;
        }
        const assumed = entry.computed && old && isBlank(before) ? serverValue(walk.kind, name, old) : undefined;
        const [from, to] = [assumed ?? stateOf(entry, old, before), stateOf(entry, next, after)];
        const path = place.path && entry.api !== undefined ? [...place.path, entry.api] : undefined;
        const effect = entry.forceNew ? "replace" : path ? "update" : "local";
        const found = differing(entry, path ?? [...place.names, name], from, to, Boolean(old && next));
        walk.edits.push(...found.map((difference) => ({ ...difference, effect })));
    }
    const blocks = new Map(next?.blocks);
    for (const [name, nested] of schema.blocks) {
        const [before, after] = [old?.blocks.get(name) ?? [], next?.blocks.get(name) ?? []];
        if (before.length === 0 && after.length === 0)
            continue;
        if (nested.computed && next && after.length === 0)
            blocks.set(name, before);
        else {
            const isImplied = nested.computed && nested.shape === "object" && old && before.length === 0;
            const kept = diffBlocks(walk, nested, { ...place, names: [...place.names, name] }, isImplied ? [EMPTY] : before, after);
            if (kept.length > 0)
                blocks.set(name, kept);
        }
    }
    return next && { ...next, attributes, blocks };
}
function diffBlocks(walk, nested, place, old, next) {
    const [before, after] = nested.set ? [sorted(old), sorted(next)] : [old, next];
    const pathAt = (index) => place.path && pathOfBlock(place.path, nested, index);
    const repeats = (blocks) => blocks
        .map(({ repeated }) => repeated ?? "")
        .filter(Boolean)
        .join();
    const isOpen = repeats(before) !== repeats(after);
    const first = walk.edits.length;
    if (before.length !== after.length || isOpen) {
        const path = pathAt(Math.min(before.length, after.length));
        walk.edits.push({
            path: path ?? place.names,
            certain: true,
            effect: nested.forceNew ? "replace" : path ? "update" : "local",
        });
    }
    const kept = Array.from({ length: Math.max(before.length, after.length) }, (_, index) => diffBlock(walk, nested.schema(), { ...place, path: pathAt(index) }, before[index], after[index]));
    // Nobody knows how many blocks there are, so neither which of them meet.
    if (isOpen)
        walk.edits.push(...walk.edits.splice(first).map((edit) => ({ ...edit, certain: false })));
    return kept.filter((block) => block !== undefined);
}
function sorted(blocks) {
    const keyed = blocks.map((block) => [(0,describe/* fingerprint */.Rj)(argumentsValue(block)), block]);
    return keyed.sort(([a], [b]) => Number(a > b) - Number(a < b)).map(([, block]) => block);
}
function isBlank(value) {
    const json = value ? toJson(value) : "";
    return json === "" || (typeof json === "object" && Object.keys(json ?? {}).length === 0);
}
function stateOf(entry, block, value) {
    return block && (value ? toJson(value) : entry.default);
}
/** In a block that stays, leaving an argument out is the same as giving its zero value. */
function differing(entry, path, old, next, stays) {
    const normal = (value) => {
        if (value === "" || (stays && !value))
            return undefined;
        if (Array.isArray(value) && entry.collection === "set")
            return value.map(String).sort();
        if ((0,core_json/* isObject */.Gv)(value))
            return Object.keys(value).length > 0 ? value : undefined;
        return entry.encoding === "octal" && /^[0-7]+$/.test(String(value)) ? Number(value) : value;
    };
    const [from, to] = [normal(old), normal(next)];
    if (entry.collection === "set") {
        const isSame = (0,describe/* fingerprint */.Rj)(fromJson(from ?? [])) === (0,describe/* fingerprint */.Rj)(fromJson(to ?? []));
        return isSame ? [] : [{ path, certain: !(0,kube_values/* holdsSymbol */.hC)(from) && !(0,kube_values/* holdsSymbol */.hC)(to) }];
    }
    if (entry.collection)
        return (0,compare/* differencesAt */.Gl)(path, from, to).filter((found) => !isRespelled(entry, found.path.at(-1), from, to));
    if (from === undefined || to === undefined)
        return from === to ? [] : [{ path, certain: !(0,kube_values/* isOpaque */.qp)(from ?? to) }];
    if (entry.encoding === "quantity" && (0,quantity/* compareQuantities */.Hv)(String(from), String(to)) === 0)
        return [];
    const comparison = (0,core_symbolic/* compareText */.n6)(String(from), String(to));
    return comparison === "same" ? [] : [{ path, certain: comparison === "different" }];
}
function isRespelled(entry, key, old, next) {
    if (entry.encoding !== "quantity" || key === undefined)
        return false;
    return (0,quantity/* compareQuantities */.Hv)(String((0,core_json/* field */.ZZ)(old, key)), String((0,core_json/* field */.ZZ)(next, key))) === 0;
}

;// CONCATENATED MODULE: ./src/render/terraform/provider/shape.js



function typeOfAttribute({ type, collection }) {
    return collection ? { kind: collection, element: type } : type;
}
/** Converts each argument to its type in the provider's schema. One that does not fit is noted and left out. */
function shapeOf(schema, problems) {
    return {
        block(name) {
            const nested = schema.blocks.get(name);
            return nested && shapeOf(nested.schema(), problems);
        },
        admit(name, value, range) {
            const entry = schema.attributes.get(name);
            if (!entry)
                return undefined;
            if (entry.required && value.kind === "null") {
                problems.push({ type: "schema", message: `${(0,wording/* code */.aY)(name)} is required, and cannot be null.`, range });
            }
            try {
                return (0,convert/* convert */.C)(value, typeOfAttribute(entry));
            }
            catch (error) {
                if (!(error instanceof errors/* SourceError */.c8) || error.constructor !== errors/* SourceError */.c8)
                    throw error;
                problems.push({ type: "schema", message: `${(0,wording/* code */.aY)(name)} has the wrong type. ${error.message}`, range });
                return undefined;
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/render/terraform/provider/read-back.js






/** A block as other resources see it: what is written, the defaults, and symbols for the rest. */
function read_back_readBack(schema, values, reader, prefix = "") {
    const entries = new LazyMap([...schema.attributes.keys(), ...schema.blocks.keys()], (name) => {
        const path = prefix + name;
        const [entry, nested] = [schema.attributes.get(name), schema.blocks.get(name)];
        if (!entry) {
            const blocks = values.blocks.get(name);
            if (!nested || !blocks)
                return nested?.computed ? reader.computed(path) : (0,hcl_value/* tuple */.PV)([]);
            return (0,hcl_value/* tuple */.PV)(blocks.map((block, index) => read_back_readBack(nested.schema(), block, reader, `${path}[${index}].`)));
        }
        const written = values.attributes.get(name);
        if (written)
            return entry.sensitive ? (0,hcl_marks/* withMarks */.T$)(written, { ...hcl_value/* NO_MARKS */.DE, sensitive: true }) : written;
        const known = entry.default ?? (entry.computed ? serverValue(reader.kind, name, values) : undefined);
        if (known !== undefined)
            return fromJson(known);
        return entry.computed || entry.readOnly
            ? reader.computed(path)
            : { kind: "null", type: typeOfAttribute(entry), marks: hcl_value/* NO_MARKS */.DE };
    });
    return { kind: "object", entries, marks: hcl_value/* NO_MARKS */.DE };
}

;// CONCATENATED MODULE: ./src/render/terraform/resources/kubernetes.js















/** A resource of the kubernetes provider that is one whole object of a fixed kind. */
function kubernetesType(schema) {
    const { kind } = schema.object;
    const json = (values) => lazy(kind, undefined, () => toJson(toManifest(schema, values).value));
    return {
        kind,
        decode: (instance) => decodeWith(schema.block, instance),
        manifest: (values) => toManifest(schema, values),
        plan(old, wanted) {
            const { edits, result } = diffArguments(schema, old, wanted);
            return { edits: withQuirks(kind, edits, json(old), json(result)), result };
        },
        value: (instance) => foreign_opaque(instance.name, instance.name, (key) => {
            const { arguments: values, identity } = instance.applied();
            const computed = (path) => (path === "id" && idOf(schema, values)) ||
                // A revision moves with every update; all else lasts as long as the object.
                computedValue(instance, path, /generation|resource_version/.test(path) ? identity + (0,describe/* fingerprint */.Rj)(argumentsValue(values)) : identity);
            return getAttribute(read_back_readBack(schema.block, values, { kind, computed }), key);
        }),
        isImportedBy(instance, id) {
            const own = idOf(schema, instance.applied().arguments);
            return own !== undefined && typeof id === "string" && (0,core_symbolic/* compareText */.n6)(String(toJson(own)), id) === "same";
        },
    };
}
function decodeWith(schema, { declaration, scope, evaluation, problems }) {
    return decodeResource(declaration.bodies, declaration.range, {
        scope,
        shape: shapeOf(schema, problems),
        onRepeat: ({ inputs }) => {
            for (const input of inputs)
                evaluation.shapingInputs.add(input);
        },
    });
}
/** `namespace/name`, or the name alone. */
function idOf({ object }, values) {
    const metadata = values.blocks.get("metadata")?.[0]?.attributes;
    const name = metadata?.get("name");
    if (!name || !object.namespaced)
        return name;
    const parts = [metadata?.get("namespace") ?? (0,hcl_value/* string */.Yj)("default"), name];
    const marks = (0,hcl_marks/* joinMarks */.hq)(...parts.map((part) => part.marks));
    return fromJson(parts.map(toJson).join("/"), {
        ...marks,
        formula: marks.formula && `"${parts.map(describe/* showValue */.vp).join("/")}"`,
    });
}

;// CONCATENATED MODULE: ./src/render/terraform/resources/manifest.js










const IDENTITY = [["apiVersion"], ["kind"], ["metadata", "name"], ["metadata", "namespace"]];
const KUBERNETES_MANIFEST = {
    decode(instance) {
        const schema = instance.evaluation.template.provider.block("kubernetes_manifest");
        return schema ? decodeWith(schema, instance) : decodeAsWritten(instance);
    },
    manifest: (values) => ({ value: manifestIn(values), violations: [] }),
    plan: (old, wanted) => ({ edits: editsBetween(old, wanted, false), result: wanted }),
    value: (instance) => foreign_opaque(instance.name, instance.name, (key) => {
        const { arguments: values } = instance.applied();
        if (key === "object")
            return withServerFields(instance, manifestIn(values), key);
        return values.attributes.get(key) ?? hcl_value/* NULL */.Cq;
    }),
    isImportedBy(instance, id) {
        const manifest = toJson(manifestIn(instance.applied().arguments));
        const given = new Map(String(id)
            .split(",")
            .map((part) => [part.split("=")[0], part.slice(part.indexOf("=") + 1)]));
        return IDENTITY.every((path) => given.get(String(path.at(-1))) === (0,core_json/* stringAt */.bX)(manifest, path));
    },
};
/** The manifest is kept under the name that `kubernetes_manifest` gives it, so that the two share the rest. */
const KUBECTL_MANIFEST = {
    decode(instance) {
        const values = decodeAsWritten(instance);
        const body = values.attributes.get("yaml_body");
        if (!body)
            return values;
        const { range } = instance.declaration;
        const call = {
            kind: "call",
            name: "yamldecode",
            args: [{ kind: "variable", name: "body", range }],
            expandLast: false,
            range,
        };
        const decoded = evaluate(call, withNames(instance.scope, new Map([["body", body]])));
        return {
            ...values,
            attributes: withEntry(values.attributes, "manifest", inNamespace(decoded, values.attributes.get("override_namespace"))),
        };
    },
    manifest: KUBERNETES_MANIFEST.manifest,
    plan(old, wanted) {
        const forcesNew = toJson(wanted.attributes.get("force_new") ?? hcl_value/* NULL */.Cq);
        return { edits: editsBetween(old, wanted, forcesNew === true || forcesNew === "true"), result: wanted };
    },
    value: (instance) => foreign_opaque(instance.name, instance.name, (key) => {
        const { arguments: values, identity } = instance.applied();
        const path = IDENTITY.find((each) => String(each.at(-1)).toLowerCase() === key.replace("_", ""));
        const known = path?.reduce((at, step) => ((0,hcl_value/* isMapping */.pi)(at) ? at.entries.get(String(step)) : undefined), manifestIn(values));
        return (values.attributes.get(key) ??
            (known ? (0,hcl_marks/* withMarks */.T$)(known, manifestIn(values).marks) : computedValue(instance, key, identity)));
    }),
};
const MANIFEST_TYPES = new Map([
    ["kubernetes_manifest", KUBERNETES_MANIFEST],
    ["kubectl_manifest", KUBECTL_MANIFEST],
]);
function manifestIn(values) {
    return values.attributes.get("manifest") ?? (0,hcl_value/* object */.Ik)([]);
}
function editsBetween(old, wanted, forcesNew) {
    return (0,compare/* differences */.tX)(toJson(manifestIn(old)), toJson(manifestIn(wanted))).map((difference) => {
        const replaces = forcesNew || IDENTITY.some((path) => (0,core_json/* startsWith */.w1)(path, difference.path));
        return { ...difference, effect: replaces ? "replace" : "update" };
    });
}
function inNamespace(manifest, namespace) {
    const metadata = (0,hcl_value/* isMapping */.pi)(manifest) ? manifest.entries.get("metadata") : undefined;
    if (!namespace || !(0,hcl_value/* isMapping */.pi)(manifest) || !(0,hcl_value/* isMapping */.pi)(metadata))
        return manifest;
    const placed = { ...metadata, entries: withEntry(metadata.entries, "namespace", namespace) };
    return { ...manifest, entries: withEntry(manifest.entries, "metadata", placed) };
}
/** `object` is the manifest as the server returns it, with fields that are not written anywhere. */
function withServerFields(instance, written, path) {
    if (!(0,hcl_value/* isMapping */.pi)(written) || /\.(labels|annotations|matchLabels|data)$/.test(path))
        return written;
    const attribute = (key) => {
        const value = written.entries.get(key);
        return value
            ? withServerFields(instance, value, `${path}.${key}`)
            : computedValue(instance, `${path}.${key}`, instance.applied().identity);
    };
    return (0,hcl_marks/* withMarks */.T$)(foreign_opaque(`${instance.name}.${path}`, (0,describe/* fingerprint */.Rj)(written), attribute), written.marks);
}

// EXTERNAL MODULE: ./src/core/memo.js
var memo = __webpack_require__(7);
;// CONCATENATED MODULE: ./src/render/terraform/resources/parameter.js










const NESTED = new Set(["option", "validation"]);
const AS_WRITTEN = { block: () => undefined, admit: (_, value) => value };
/** `coder_parameter`. Its value is always a string. */
const PARAMETER = {
    ...FOREIGN,
    decode: ({ declaration, scope }) => decodeResource(declaration.bodies, declaration.range, {
        scope,
        shape: { ...AS_WRITTEN, block: (name) => (NESTED.has(name) ? AS_WRITTEN : undefined) },
        onRepeat: () => { },
    }),
    value: (instance) => foreign_opaque(instance.name, instance.name, (key) => key === "value" ? parameterValue(instance) : getAttribute(FOREIGN.value(instance), key)),
};
function parameterInput(name) {
    return `parameter.${name}`;
}
function parameterName(instance) {
    const name = instance.argument("name");
    return name ? String(toJson(name)) : instance.name;
}
const parametersOf = (0,memo/* memoized */.x)((evaluation) => {
    const instances = evaluation.instancesOf((each) => "type" in each && each.type === "coder_parameter");
    return new Map(instances.map((each) => [quietly(() => parameterName(each)) ?? each.name, each]));
});
function parameterValue(instance) {
    const name = parameterName(instance);
    const input = parameterInput(name);
    const value = at(instance.declaration.range, () => (0,convert/* convert */.C)(chosenValue(instance, name), "string"));
    const { inputs, origin } = value.marks;
    return { ...value, marks: { origin, sensitive: false, inputs: new Set([...inputs, input]), formula: input } };
}
/** A workspace keeps its values, so a changed default reaches only new workspaces. */
function chosenValue(instance, name) {
    const { situation, template, prior } = instance.evaluation;
    const declared = (value) => (0,hcl_marks/* withOrigin */.D_)(value, instance.declaration.range, instance.name);
    const chosen = situation.parameters?.get(name) ?? template.settings.parameters.get(name);
    if (chosen !== undefined)
        return declared(typeof chosen === "object" ? (0,hcl_value/* string */.Yj)(JSON.stringify(chosen)) : fromJson(chosen));
    const ephemeral = instance.argument("ephemeral");
    const isStored = !ephemeral || String(toJson(ephemeral)) !== "true";
    const earlier = isStored && prior ? parametersOf(prior).get(name) : undefined;
    const stored = earlier && quietly(() => parameterValue(earlier));
    if (stored) {
        const initial = quietly(() => instance.argument("default"));
        if (initial && String(toJson(initial)) !== toJson(stored))
            instance.evaluation.carriesOver = true;
        return declared({ ...stored, marks: hcl_value/* NO_MARKS */.DE });
    }
    const fallback = instance.argument("default");
    // Only the first build takes the default, so what it was made from can change without moving it.
    if (fallback)
        return isStored ? { ...fallback, marks: { ...hcl_value/* NO_MARKS */.DE, origin: fallback.marks.origin } } : fallback;
    return declared((0,hcl_value/* unknown */.L5)({ text: (0,core_symbolic/* symbol */.HR)(parameterInput(name)), type: "string", notNull: true }));
}

;// CONCATENATED MODULE: ./src/render/terraform/resources/random.js












const TEXT_DEFAULTS = {
    special: true,
    upper: true,
    lower: true,
    numeric: true,
    min_numeric: 0,
    min_upper: 0,
    min_lower: 0,
    min_special: 0,
};
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const NUMBERS = new Set(["length", "byte_length", "min", "max"]);
const RANDOM_TYPES = new Map([
    ...["random_uuid", "random_uuid4", "random_uuid7"].map((type) => [type, random((_, seed) => both(uuidFrom(seed)))]),
    ["random_id", random(identifier)],
    ["random_bytes", random(bytes, {}, true)],
    ["random_string", random(random_text, TEXT_DEFAULTS)],
    ["random_password", random(random_text, TEXT_DEFAULTS, true)],
    ["random_pet", random(pet, { length: 2, separator: "-" })],
    ["random_integer", random(integer)],
    ["random_shuffle", random(() => ({}))],
]);
/** Every argument forces replacement. Results are samples, so that names and labels made of them can be checked. */
function random(generate, defaults = {}, sensitive = false) {
    const resultsOf = (instance) => {
        const { arguments: values, identity, action } = instance.applied();
        const prior = instance.prior();
        if (prior && action === "none")
            return resultsOf(prior);
        const { keepers: _, ...settings } = toJson(argumentsValue(values));
        if (action === "unknown" || (0,kube_values/* holdsSymbol */.hC)(settings))
            return {};
        // A short result could repeat its predecessor by chance, and so hide a replacement.
        const earlier = JSON.stringify(prior && action === "replace" ? resultsOf(prior) : {});
        const tries = Array.from({ length: prior ? 8 : 1 }, (_, attempt) => generate(settings, `${identity} ${attempt}`));
        return tries.find((results) => JSON.stringify(results) !== earlier) ?? tries[0] ?? {};
    };
    return {
        decode: (instance) => at(instance.declaration.range, () => normalized(decodeAsWritten(instance), defaults)),
        plan: planBy(() => "replace"),
        value: (instance) => foreign_opaque(instance.name, instance.name, (key) => {
            const { arguments: values, identity } = instance.applied();
            const written = values.attributes.get(key);
            if (written || key === "keepers")
                return written ?? hcl_value/* NULL */.Cq;
            const { inputs } = (0,hcl_marks/* deepMarks */.Fd)(argumentsValue(values));
            const result = (0,core_json/* field */.ZZ)(resultsOf(instance), key);
            const value = typeof result === "string"
                ? sample(instance, key, result, inputs)
                : computedValue(instance, key, identity, inputs);
            const typed = generate === integer && key === "result" ? (0,convert/* convert */.C)(value, "number") : value;
            return (0,hcl_marks/* withMarks */.T$)(typed, { ...hcl_value/* NO_MARKS */.DE, sensitive });
        }),
    };
}
/** So that a default spelled out, or a number in quotes, is no change. */
function normalized(values, defaults) {
    const attributes = new Map(Object.entries(defaults).map(([name, value]) => [name, fromJson(value ?? null)]));
    for (const [written, value] of values.attributes) {
        const name = written === "number" ? "numeric" : written;
        const kind = NUMBERS.has(name) ? "number" : attributes.get(name)?.kind;
        const type = name === "keepers"
            ? { kind: "map", element: "string" }
            : kind === "number" || kind === "bool"
                ? kind
                : "any";
        attributes.set(name, (0,convert/* convert */.C)(value, type));
    }
    return { ...values, attributes };
}
function lengthOf(value) {
    const length = Math.max(1, Math.floor(Number(value ?? 1)));
    if (length > limits/* LIMITS */.b.collectionItems)
        throw new errors/* LimitError */.oC(`A random value cannot be longer than ${limits/* LIMITS */.b.collectionItems}.`);
    return length;
}
function both(result) {
    return { result, id: result };
}
function identifier({ byte_length, prefix = "" }, seed) {
    const raw = bytesFrom(seed, lengthOf(byte_length));
    return {
        id: raw.toString("base64url"),
        b64_url: `${prefix}${raw.toString("base64url")}`,
        b64_std: `${prefix}${raw.toString("base64")}`,
        hex: `${prefix}${raw.toString("hex")}`,
        dec: `${prefix}${BigInt(`0x${raw.toString("hex")}`)}`,
    };
}
function bytes({ length }, seed) {
    const raw = bytesFrom(seed, lengthOf(length));
    return { base64: raw.toString("base64"), hex: raw.toString("hex") };
}
/** Takes a character from each allowed class in turn, since sooner or later a real result holds each. */
function random_text(settings, seed) {
    const classes = [
        settings.lower && LETTERS,
        settings.upper && LETTERS.toUpperCase(),
        settings.special && String(settings.override_special ?? "!@#$%&*"),
        settings.numeric && "0123456789",
    ].filter((characters) => typeof characters === "string" && characters !== "");
    const characters = [...bytesFrom(seed, lengthOf(settings.length))].map((byte, index, all) => {
        const choices = classes[index === all.length - 1 && index > 1 ? 0 : index % classes.length] ?? LETTERS;
        return choices[byte % choices.length];
    });
    return both(characters.join(""));
}
function pet({ length, prefix, separator }, seed) {
    const word = (index) => [...bytesFrom(`${seed} ${index}`, 6)].map((byte) => LETTERS[byte % 26]).join("");
    const words = Array.from({ length: lengthOf(length) }, (_, index) => word(index));
    return { id: [...(prefix ? [prefix] : []), ...words].join(String(separator)) };
}
function integer({ min = 0, max = 0 }, seed) {
    const span = Math.max(1, Number(max) - Number(min) + 1);
    return both(String(Number(min) + (bytesFrom(seed, 4).readUInt32BE() % span)));
}

;// CONCATENATED MODULE: ./src/render/terraform/resources/types.js






function typeFor(declaration, provider) {
    if (!("type" in declaration))
        return FOREIGN;
    const { mode, type } = declaration;
    const name = mode === "resource" ? type : `${mode}.${type}`;
    if (name === "data.coder_parameter")
        return PARAMETER;
    if (name === "terraform_data" || name === "null_resource")
        return TERRAFORM_DATA;
    const schema = provider.resource(name);
    return (CODER_TYPES.get(name) ??
        RANDOM_TYPES.get(name) ??
        MANIFEST_TYPES.get(name) ??
        (schema ? kubernetesType(schema) : FOREIGN));
}

;// CONCATENATED MODULE: ./src/render/terraform/imports.js








/** The id that an `import` block gives this instance. */
function importIdOf({ evaluation, name }) {
    const { root } = evaluation;
    for (const { body, range } of root.module.blocks.filter(({ type }) => type === "import")) {
        const declaration = { name: "import", range, bodies: [body] };
        const [to, id] = [
            (0,config/* argumentOf */.Nf)(declaration, "to"),
            (0,config/* argumentOf */.Nf)(declaration, "id") ?? (0,config/* argumentOf */.Nf)(declaration, "identity"),
        ];
        if (!to || !id)
            continue;
        for (const { scope } of expand(declaration, root.scope).instances) {
            const address = (0,terraform_address/* parseAddress */.or)((0,json_syntax/* unquote */._n)(to.expression, to.body), (key) => toJson(evaluate(key, scope)));
            if (address && (0,terraform_address/* showAddress */.mC)(address) === name)
                return evaluate(id.expression, scope);
        }
    }
    return undefined;
}
/** The instance of the prior state whose real object an `import` block hands to this one. */
function importedFrom(instance) {
    const { prior, template } = instance.evaluation;
    const id = prior && instance.type.isImportedBy && importIdOf(instance);
    if (!id || prior.template === template)
        return undefined;
    const kin = prior.instancesOf((declaration) => typeFor(declaration, template.provider).kind === instance.type.kind);
    return kin.find((old) => quietly(() => old.type.isImportedBy?.(old, toJson(id))));
}

;// CONCATENATED MODULE: ./src/render/terraform/moves.js







function readRefactoring(root, faults) {
    const moves = [];
    const forgotten = [];
    let visits = 0;
    const visit = (module, within) => {
        if (++visits > limits/* LIMITS */.b.instances)
            throw new errors/* LimitError */.oC(`There are more than ${limits/* LIMITS */.b.instances} module calls.`);
        for (const block of module.blocks.filter(({ type }) => type === "moved" || type === "removed")) {
            faults.attempt(() => {
                const from = addressIn(block, "from");
                if (!from)
                    return;
                const to = block.type === "moved" ? addressIn(block, "to") : undefined;
                refuseIfDeclared(module, from, to, block);
                const statement = { within, from, range: block.range };
                if (to)
                    moves.push({ ...statement, to });
                else if ((0,config/* flagOf */.iP)((0,config/* lifecycleOf */.o0)({ bodies: [block.body] }), "destroy") === false)
                    forgotten.push(statement);
            });
        }
        for (const call of module.calls.values())
            if (call.module)
                visit(call.module, [...within, call.name]);
    };
    faults.attempt(() => visit(root, []));
    return { moves, forgotten };
}
/** Undefined for a data source, which holds no state worth following. */
function addressIn(block, name) {
    const argument = (0,config/* argumentOf */.Nf)({ bodies: [block.body] }, name);
    if (!argument)
        throw new errors/* SourceError */.c8(`This ${(0,wording/* code */.aY)(block.type)} block has no ${(0,wording/* code */.aY)(name)}.`, block.range);
    const address = (0,terraform_address/* parseAddress */.or)((0,json_syntax/* unquote */._n)(argument.expression, argument.body), terraform_address/* writtenKey */.R7);
    if (address || /\bdata\./.test((0,source_range/* textOf */.b6)(argument.range)))
        return address;
    throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(name)} must be the address of a resource or a module.`, argument.range);
}
function refuseIfDeclared(module, from, to, block) {
    let holder = module;
    for (const { name } of from.slice(0, -1))
        holder = holder?.calls.get(name)?.module;
    const name = from.at(-1)?.name ?? "";
    const declaration = holder?.resources.get(name) ?? holder?.calls.get(name);
    if (!declaration || from.some(({ key }) => key !== undefined))
        return;
    const isRepeated = ((0,config/* argumentOf */.Nf)(declaration, "count") ?? (0,config/* argumentOf */.Nf)(declaration, "for_each")) !== undefined;
    const movesOneInstance = to?.at(-1)?.key !== undefined || (to !== undefined && to.length > from.length);
    if (isRepeated && movesOneInstance)
        return;
    if (to && to.length > 1 && to[0]?.name === from[0]?.name)
        return;
    throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)((0,terraform_address/* showAddress */.mC)(from))} is ${block.type}, yet it is still declared.`, block.range);
}
/** The addresses that may be this one's in an earlier state, the likeliest first. */
function earlierAddresses(address, { moves }) {
    const found = new Map([[(0,terraform_address/* showAddress */.mC)(address), address]]);
    for (const later of found.values()) {
        if (found.size > limits/* LIMITS */.b.nestingDepth)
            break;
        for (const move of moves) {
            const earlier = translate(later, move.within, move.to, move.from);
            if (earlier)
                found.set((0,terraform_address/* showAddress */.mC)(earlier), earlier);
        }
    }
    const movesAway = (move) => translate(address, move.within, move.from, move.to) !== undefined;
    const movesHere = (move) => translate(address, move.within, move.to, move.from) !== undefined;
    const all = [...found.values()];
    if (moves.some((move) => movesAway(move) && !movesHere(move)))
        return all.slice(1);
    return [...all, ...implicitlyMovedFrom(address, moves)];
}
/** Where the `moved` blocks, or else a `count` that appears, put an instance of the earlier state. */
function laterAddress(address, { moves }, hasCount) {
    let current = address;
    for (const _ of moves) {
        const from = current;
        current = moves.map((move) => translate(from, move.within, move.from, move.to)).find(Boolean) ?? from;
        if (current === from)
            break;
    }
    const isImplied = current === address && hasCount && address.at(-1)?.key === undefined;
    return (isImplied && implicitlyMovedFrom(address, moves)[0]) || current;
}
/** Adding `count` moves `x` to `x[0]`, and removing it moves it back, unless a `moved` block speaks of `x`. */
function implicitlyMovedFrom(address, moves) {
    const last = address.at(-1);
    if (!last || (last.key !== 0 && last.key !== undefined))
        return [];
    const speaksOfIt = ({ within, from, to }) => [from, to].some((end) => within.length + end.length === address.length && covers(address, within, end));
    return moves.some(speaksOfIt) ? [] : [[...address.slice(0, -1), { ...last, key: last.key === 0 ? undefined : 0 }]];
}
function isForgotten(address, { forgotten }) {
    return forgotten.some(({ within, from }) => covers(address, within, from));
}
function covers(address, within, steps) {
    return [...within, ...steps.map(({ name }) => name)].every((name, index) => address[index]?.name === name);
}
/** Rewrites the part of an address that matches `from`. With no key at either end, all instances keep theirs. */
function translate(address, within, from, to) {
    if (!covers(address, within, from))
        return undefined;
    const matched = address.slice(within.length, within.length + from.length);
    const keepsKey = from.at(-1)?.key === undefined && to.at(-1)?.key === undefined;
    const isLast = (steps, index) => index === steps.length - 1;
    if (!from.every(({ key }, index) => matched[index]?.key === key || (keepsKey && isLast(from, index))))
        return undefined;
    const rewritten = to.map((step, index) => (keepsKey && isLast(to, index) ? { ...step, key: matched.at(-1)?.key } : step));
    return [...address.slice(0, within.length), ...rewritten, ...address.slice(within.length + from.length)];
}

;// CONCATENATED MODULE: ./src/render/terraform/triggers.js








/** The entry of `replace_triggered_by` that fires, or may. */
function firedTrigger(instance) {
    const argument = (0,config/* argumentOf */.Nf)((0,config/* lifecycleOf */.o0)(instance.declaration), "replace_triggered_by");
    if (!argument)
        return undefined;
    if (argument.expression.kind !== "tuple")
        throw new errors/* SourceError */.c8("`replace_triggered_by` must be a list.", argument.range);
    const fired = argument.expression.items.flatMap((item) => {
        const expression = (0,json_syntax/* unquote */._n)(item, argument.body);
        return changesOf(expression, instance).map((certain) => ({ range: item.range, certain }));
    });
    return fired.find(({ certain }) => certain) ?? fired[0];
}
/** For each change that the expression refers to, whether it is certain. */
function changesOf(expression, { module, scope }) {
    const keyOf = (key) => toJson(evaluate(key, scope));
    let named = expression;
    while ((0,terraform_address/* parseAddress */.or)(named, keyOf)?.length !== 1 && "target" in named)
        named = named.target;
    const [step] = (0,terraform_address/* parseAddress */.or)(named, keyOf) ?? [];
    const resource = step && module.module.resources.get(step.name);
    if (!resource)
        throw new errors/* SourceError */.c8("`replace_triggered_by` can only refer to resources.", expression.range);
    const targets = module.resources(resource).all.filter(({ key }) => step.key === undefined || key === step.key);
    return targets.flatMap((target) => {
        const { action, edits } = target.applied();
        if (action === "none" || action === "create")
            return [];
        if (named === expression)
            return [action === "replace" || edits.some(({ certain }) => certain)];
        const [before, after] = [target.prior(), target].map((side) => side && quietly(() => attributeOf(side, expression, named)));
        return before && after ? (0,compare/* differences */.tX)(toJson(before), toJson(after)).map(({ certain }) => certain) : [false];
    });
    /** The expression with one instance in the place of `named`. */
    function attributeOf(target, whole, part) {
        const swap = (node) => node === part || !("target" in node)
            ? { kind: "variable", name: "self", range: node.range }
            : { ...node, target: swap(node.target) };
        return evaluate(swap(whole), withNames(scope, new Map([["self", target.value()]])));
    }
}

;// CONCATENATED MODULE: ./src/render/terraform/resource-instance.js











/** One instance of a resource, data source or remote module. Each method does its work once, on first use. */
class ResourceInstance {
    module;
    evaluation;
    declaration;
    key;
    address;
    name;
    scope;
    /** Its own `count` or `for_each`, after those of the modules above it. */
    expansions;
    type;
    /** Arguments that do not fit the provider's schema. Filled in by `written`. */
    problems = [];
    /** The arguments as the configuration gives them. */
    written;
    /** The instance that holds the same real object in the prior state. */
    prior;
    applied;
    /** What a reference to it gives. */
    value;
    constructor(module, declaration, expansion, key, scope) {
        this.module = module;
        this.evaluation = module.evaluation;
        this.declaration = declaration;
        this.key = key;
        this.address = [...module.address, { name: declaration.name, key }];
        this.name = (0,terraform_address/* showAddress */.mC)(this.address);
        this.scope = scope;
        this.expansions = [...module.expansions, expansion];
        this.type = typeFor(declaration, module.evaluation.template.provider);
        const once = (compute) => lazy(this.name, declaration.range, compute);
        this.written = once(() => this.type.decode(this));
        this.prior = once(() => this.moved() ?? importedFrom(this));
        this.applied = once(() => this.apply());
        this.value = once(() => this.type.value(this));
    }
    get ignoresChanges() {
        return ignoredPaths(this.declaration).length > 0;
    }
    /** One argument, leaving the others unevaluated. Undefined if it is unset or null. */
    argument(name) {
        const argument = (0,config/* argumentOf */.Nf)(this.declaration, name);
        const value = argument && (0,hcl_marks/* withOrigin */.D_)(evaluate(argument.expression, this.scope), argument.range);
        return value?.kind === "null" ? undefined : value;
    }
    /** The instance of the prior state that is at this address, or is moved to it. */
    moved() {
        const { prior, template } = this.evaluation;
        if (!prior)
            return undefined;
        const isRebuild = prior.template === template;
        for (const address of isRebuild ? [this.address] : earlierAddresses(this.address, template.refactoring)) {
            const found = prior.instanceAt(address);
            if (found)
                return found;
        }
        return undefined;
    }
    apply() {
        const written = this.written();
        const identity = `${this.name} of build ${this.evaluation.generation}`;
        const old = quietly(() => this.prior()?.applied());
        if (!old)
            return { arguments: written, action: "create", edits: [], identity };
        const wanted = ignoredPaths(this.declaration).reduce((next, path) => keepOld(next, old.arguments, path), written);
        if (wanted !== written && this.type.plan(wanted, written).edits.length > 0)
            this.evaluation.carriesOver = true;
        const { edits, result } = this.type.plan(old.arguments, wanted);
        const trigger = firedTrigger(this);
        const replacing = edits.filter(({ effect }) => effect === "replace");
        // A replacement is made from the configuration alone, so nothing is ignored in it.
        if (trigger?.certain || replacing.some(({ certain }) => certain)) {
            return {
                arguments: written,
                action: "replace",
                edits,
                identity,
                trigger: trigger?.certain ? trigger.range : undefined,
            };
        }
        if (trigger || replacing.length > 0)
            return { arguments: result, action: "unknown", edits, identity, trigger: trigger?.range };
        return { arguments: result, action: edits.length > 0 ? "update" : "none", edits, identity: old.identity };
    }
}

// EXTERNAL MODULE: ./src/discover/terraform-files.js
var terraform_files = __webpack_require__(9559);
// EXTERNAL MODULE: ./src/source/paths.js
var paths = __webpack_require__(1703);
;// CONCATENATED MODULE: ./src/render/terraform/variables.js













/** The values of the tfvars files that Terraform reads unasked. A later file wins. */
function readTfvars(tree, directory, faults) {
    const automatic = tree.filesIn(directory).filter((name) => /\.auto\.tfvars(\.json)?$/.test(name));
    const bodies = ["terraform.tfvars", "terraform.tfvars.json", ...automatic].flatMap((name) => {
        const path = (0,paths/* joinPath */.uJ)(directory, name);
        const read = () => {
            const source = tree.source(path);
            return source && (0,terraform_files/* parseConfigFile */.me)(source);
        };
        return faults.attempt(read, { path, spoilsAll: true }) ?? [];
    });
    return (0,config/* contentOf */.$E)(bodies).attributes;
}
function rootVariable(declaration, name, values, scope) {
    const { setting, tfvars } = values;
    const given = setting !== undefined ? fromJson(setting) : tfvars ? constant(tfvars, name, scope) : values.stored();
    const value = variableValue(declaration, name, given, scope);
    return (0,hcl_marks/* withMarks */.T$)(value, { ...hcl_value/* NO_MARKS */.DE, inputs: new Set([name]) });
}
/** Applies a variable's default, type and sensitivity to what it was given. With no value at all, it is a symbol. */
function variableValue(declaration, name, given, scope) {
    const fallback = (0,config/* argumentOf */.Nf)(declaration, "default");
    const isUnset = !given || (given.kind === "null" && (0,config/* flagOf */.iP)(declaration, "nullable") === false);
    const type = typeOfVariable(declaration, scope);
    const chosen = isUnset ? fallback && constant(fallback, name, scope) : given;
    const value = chosen
        ? converted(chosen, type, name, declaration)
        : (0,hcl_marks/* withOrigin */.D_)((0,hcl_value/* unknown */.L5)({ text: (0,core_symbolic/* symbol */.HR)(name), type, notNull: true }), declaration.range, name);
    return (0,config/* flagOf */.iP)(declaration, "sensitive") ? (0,hcl_marks/* withMarks */.T$)(value, { ...hcl_value/* NO_MARKS */.DE, sensitive: true, formula: name }) : value;
}
function typeOfVariable(declaration, scope) {
    const argument = (0,config/* argumentOf */.Nf)(declaration, "type");
    return argument ? parseType((0,json_syntax/* unquote */._n)(argument.expression, argument.body), scope) : "any";
}
function constant({ expression, body, range }, name, scope) {
    const resolve = (reference) => {
        throw new errors/* SourceError */.c8(`The value of ${(0,wording/* code */.aY)(name)} cannot refer to anything.`, reference.range);
    };
    return (0,hcl_marks/* withOrigin */.D_)(evaluate((0,json_syntax/* literally */.Dk)(expression, body), { ...scope, resolve }), range, name);
}
function converted(value, type, name, declaration) {
    try {
        return (0,convert/* convert */.C)(value, type);
    }
    catch (error) {
        if (!(error instanceof errors/* SourceError */.c8) || error.constructor !== errors/* SourceError */.c8)
            throw error;
        const range = value.marks.origin?.range ?? declaration.range;
        throw new errors/* SourceError */.c8(`The value of ${(0,wording/* code */.aY)(name)} does not fit its type. ${error.message}`, range);
    }
}

;// CONCATENATED MODULE: ./src/render/terraform/module-instance.js











/** A module at one address. Everything in it is evaluated when it is first referred to, and only then. */
class ModuleInstance {
    evaluation;
    module;
    address;
    scope;
    expansions;
    caller;
    values = new Memo();
    resourceInstances = new Memo();
    moduleInstances = new Memo();
    constructor(evaluation, module, address = [], caller) {
        this.evaluation = evaluation;
        this.module = module;
        this.address = address;
        this.caller = caller;
        this.expansions = caller?.expansions ?? [];
        const { files, functions } = evaluation.template;
        const build = evaluation.situation.build ?? "";
        this.scope = { files, functions, build, budget: evaluation.budget, resolve: (name) => this.resolve(name) };
    }
    /** The instances of a resource, or of a call of a remote module, which is as opaque as another provider's resource. */
    resources(declaration) {
        return this.resourceInstances.get(declaration.name, declaration.range, () => {
            const expansion = this.expand(declaration);
            const all = expansion.instances.map(({ key, scope }) => new ResourceInstance(this, declaration, expansion, key, scope));
            return { expansion, all };
        });
    }
    children(call) {
        return this.moduleInstances.get(call.name, call.range, () => {
            const { module, name } = call;
            const expansion = this.expand(call);
            const expansions = [...this.expansions, expansion];
            const all = expansion.instances.flatMap(({ key, scope }) => module
                ? new ModuleInstance(this.evaluation, module, [...this.address, { name, key }], { call, scope, expansions })
                : []);
            return { expansion, all };
        });
    }
    variable(label, declaration) {
        const name = `var.${label}`;
        return this.values.get(name, declaration.range, () => {
            const { caller, evaluation, scope } = this;
            if (!caller)
                return rootVariable(declaration, name, evaluation.rootValues(label), scope);
            const argument = (0,config/* argumentOf */.Nf)(caller.call, label);
            const given = argument && (0,hcl_marks/* withOrigin */.D_)(evaluate(argument.expression, caller.scope), argument.range);
            return variableValue(declaration, name, given, scope);
        });
    }
    expand(declaration) {
        const expansion = expand(declaration, this.scope);
        this.evaluation.countInstances(expansion.instances.length, expansion.range ?? declaration.range);
        for (const input of expansion.marks.inputs)
            this.evaluation.shapingInputs.add(input);
        return expansion;
    }
    resolve(reference) {
        const referent = referentOf(this.module, reference);
        const value = referent.kind === "variable"
            ? this.variable(referent.label, referent.declaration)
            : this.values.get(referent.name, reference.range, () => this.valueOf(referent));
        return { value, used: referent.used };
    }
    valueOf(referent) {
        const { name } = referent;
        if (referent.kind === "built-in")
            return this.builtIn(name);
        if (referent.kind === "local") {
            return (0,hcl_marks/* withOrigin */.D_)(evaluate(referent.attribute.expression, this.scope), referent.attribute.range, name);
        }
        if (referent.kind === "call" && referent.call.module) {
            const { expansion, all } = this.children(referent.call);
            return collect(expansion, all.map((child) => child.outputs()), name);
        }
        const { expansion, all } = this.resources(referent.kind === "call" ? referent.call : referent.resource);
        return collect(expansion, all.map((instance) => instance.value()), name);
    }
    outputs() {
        const entries = new LazyMap(this.module.outputs.keys(), (label) => {
            const output = this.module.outputs.get(label);
            const argument = output && (0,config/* argumentOf */.Nf)(output, "value");
            if (!argument)
                return hcl_value/* NULL */.Cq;
            const name = `${(0,terraform_address/* showAddress */.mC)(this.address)}.${label}`;
            return this.values.get(name, argument.range, () => {
                const value = (0,hcl_marks/* withOrigin */.D_)(evaluate(argument.expression, this.scope), argument.range, name);
                return (0,config/* flagOf */.iP)(output, "sensitive") ? (0,hcl_marks/* withMarks */.T$)(value, { ...hcl_value/* NO_MARKS */.DE, sensitive: true, formula: name }) : value;
            });
        });
        return { kind: "object", entries, marks: hcl_value/* NO_MARKS */.DE };
    }
    builtIn(name) {
        if (name === "terraform.applying")
            return (0,hcl_value/* bool */.lc)(false);
        if (name.endsWith(".workspace"))
            return (0,hcl_value/* string */.Yj)("default");
        const { directory } = this.evaluation.template.root;
        return (0,hcl_value/* string */.Yj)((name === "path.module" && external_node_path_.posix.relative(`/${directory}`, `/${this.module.directory}`)) || ".");
    }
}

;// CONCATENATED MODULE: ./src/render/terraform/reads.js






/** Looks at the files that any block reads, also one that feeds no Kubernetes object, so that the tree records them. */
function touchFiles(evaluation) {
    const { root, files } = evaluation.template;
    for (const module of (0,config/* modulesIn */.Dd)(root)) {
        const { scope } = module === root ? evaluation.root : new ModuleInstance(evaluation, module);
        const touch = (call) => {
            const path = call.args[0] && evaluate(call.args[0], scope);
            if (path?.kind !== "string")
                return;
            if (call.name === "fileset")
                files.below(path.value);
            else
                files.bytes(path.value);
        };
        for (const call of (0,expressions/* usesIn */.c)(module).flatMap(({ expression }) => (0,references/* callsIn */.Tz)(expression))) {
            if (/^(file|templatefile$)/.test(call.name))
                quietly(() => touch(call));
        }
    }
}

;// CONCATENATED MODULE: ./src/render/terraform/evaluation.js




/** One build of a template: what Terraform would make of it in a situation, on top of the state that `prior` left. */
class Evaluation {
    template;
    situation;
    prior;
    root;
    /** How many builds came before it. */
    generation;
    budget = { steps: limits/* LIMITS */.b.evaluationSteps };
    /** The inputs that decide which Kubernetes objects, blocks and arguments there are. */
    shapingInputs = new Set();
    /** Something that `prior` left, an ignored argument or a parameter's value, is not what a first build would have. */
    carriesOver = false;
    instances = 0;
    constructor(template, situation = {}, prior) {
        this.template = template;
        this.situation = situation;
        this.prior = prior;
        this.generation = prior ? prior.generation + 1 : 0;
        this.root = new ModuleInstance(this, template.root);
    }
    /** The instances of the wanted resources, in every module. Modules that hold none are not evaluated. */
    instancesOf(wanted, faults = new Faults()) {
        const holding = new Map();
        const holds = (module) => {
            const answer = holding.get(module) ??
                (declarationsIn(module).some(wanted) ||
                    [...module.calls.values()].some((call) => call.module && holds(call.module)));
            holding.set(module, answer);
            return answer;
        };
        const expanded = (range, expand) => faults.attempt(expand, { range })?.all ?? [];
        const visit = (instance) => [
            ...declarationsIn(instance.module)
                .filter(wanted)
                .flatMap((declaration) => expanded(declaration.range, () => instance.resources(declaration))),
            ...[...instance.module.calls.values()]
                .filter((call) => call.module && holds(call.module))
                .flatMap((call) => expanded(call.range, () => instance.children(call)).flatMap(visit)),
        ];
        return visit(this.root);
    }
    /** Undefined if there is none, or if it cannot be worked out whether there is. */
    instanceAt(address) {
        return quietly(() => {
            let holder = this.root;
            for (const { name, key } of address.slice(0, -1)) {
                const call = holder?.module.calls.get(name);
                holder = call && holder?.children(call).all.find((child) => child.address.at(-1)?.key === key);
            }
            const { name = "", key } = address.at(-1) ?? {};
            const declaration = holder && declarationNamed(holder.module, name);
            return declaration && holder?.resources(declaration).all.find((instance) => instance.key === key);
        });
    }
    rootValues(label) {
        const { prior, situation, template } = this;
        const declaration = situation.storesVariables ? prior?.template.root.variables.get(label) : undefined;
        return {
            setting: template.settings.variables.get(label),
            tfvars: template.tfvars.get(label),
            stored: () => declaration && quietly(() => prior?.root.variable(label, declaration)),
        };
    }
    countInstances(amount, range) {
        this.instances += amount;
        if (this.instances > limits/* LIMITS */.b.instances * 2) {
            throw new errors/* LimitError */.oC(`The template has more than ${limits/* LIMITS */.b.instances * 2} instances in all.`, range);
        }
    }
}
function declarationsIn({ resources, calls }) {
    return [...resources.values(), ...[...calls.values()].filter((call) => !call.module)];
}
function declarationNamed({ resources, calls }, name) {
    const call = calls.get(name);
    return call?.module ? undefined : (call ?? resources.get(name));
}

;// CONCATENATED MODULE: ./src/render/terraform/provider/structure.js



/** What `terraform validate` says of a resource's layout: unknown, missing and surplus arguments and blocks. */
function checkStructure(resource, schema) {
    const problems = [];
    const refuse = (message, range) => problems.push({ type: "schema", message, range });
    const check = (bodies, { attributes, blocks }, place, range) => {
        const isTop = range === resource.range;
        const content = (0,config/* contentOf */.$E)(bodies, (name) => blocks.has(name));
        const hint = (name) => (0,suggest/* didYouMean */.a)(name, [...attributes.keys(), ...blocks.keys()]);
        for (const { name, range: at } of content.attributes.values()) {
            if (attributes.get(name)?.readOnly)
                refuse(`${(0,wording/* code */.aY)(name)} is set by the provider, and cannot be given.`, at);
            if (attributes.has(name) || (isTop && config/* META_ARGUMENTS */.PU.has(name)))
                continue;
            const advice = blocks.has(name) ? ` It is a block: write ${(0,wording/* code */.aY)(`${name} {`)}, without \`=\`.` : hint(name);
            refuse(`${(0,wording/* code */.aY)(place)} has no argument ${(0,wording/* code */.aY)(name)}.${advice}`, at);
        }
        for (const [name, { required }] of attributes) {
            if (required && !content.attributes.has(name))
                refuse(`${(0,wording/* code */.aY)(place)} needs the argument ${(0,wording/* code */.aY)(name)}.`, range);
        }
        for (const block of content.blocks) {
            const type = (0,config/* typeOf */.QP)(block);
            const nested = blocks.get(type);
            if (nested) {
                const inner = block.type === "dynamic" ? (0,config/* contentOf */.$E)([block.body], (name) => name === "content").blocks : [block];
                for (const { body } of inner)
                    check([body], nested.schema(), type, block.range);
            }
            else if (!isTop || !config/* META_BLOCKS */.bm.has(type)) {
                const advice = attributes.has(type) ? ` It is an argument: write ${(0,wording/* code */.aY)(`${type} =`)}.` : hint(type);
                refuse(`${(0,wording/* code */.aY)(place)} has no block ${(0,wording/* code */.aY)(type)}.${advice}`, block.range);
            }
        }
        for (const [name, { minItems = 0, maxItems = Number.POSITIVE_INFINITY }] of blocks) {
            const given = content.blocks.filter((block) => (0,config/* typeOf */.QP)(block) === name);
            const surplus = given.filter((block) => block.type !== "dynamic")[maxItems];
            if (surplus)
                refuse(`${(0,wording/* code */.aY)(place)} takes at most ${(0,wording/* count */.U9)(maxItems, `${(0,wording/* code */.aY)(name)} block`)}.`, surplus.range);
            if (given.length < minItems && !content.attributes.has(name))
                refuse(`${(0,wording/* code */.aY)(place)} needs a ${(0,wording/* code */.aY)(name)} block.`, range);
        }
    };
    check(resource.bodies, schema, resource.type, resource.range);
    return problems;
}

;// CONCATENATED MODULE: ./src/render/terraform/trace.js





/** Follows a path through a manifest that is still a value, with its marks. */
function traceIn(manifest, path) {
    let value = manifest;
    for (const step of path) {
        const item = itemAt(value, step);
        if (!item) {
            const { origin, inputs, sensitive } = value.marks;
            return {
                origin,
                inputs,
                sensitive,
                shown: value.kind === "unknown" && !value.term.partial ? (0,describe/* showValue */.vp)(value) : undefined,
            };
        }
        value = item;
    }
    const { inputs, sensitive } = (0,hcl_marks/* deepMarks */.Fd)(value);
    // A list of blocks is written nowhere as a whole, so its first block stands for it.
    const origin = ((0,hcl_value/* isSequence */.wZ)(value) && !value.marks.origin?.from.length && value.items[0]?.marks.origin) || value.marks.origin;
    return { origin, inputs, sensitive, shown: value.kind === "null" ? undefined : (0,describe/* showValue */.vp)(value) };
}
function itemAt(value, step) {
    if (typeof step === "number") {
        return (0,hcl_value/* isSequence */.wZ)(value) && value.items[step] ? getIndex({ ...value, kind: "tuple" }, (0,number/* number */.ai)(step)) : undefined;
    }
    const entries = (0,hcl_value/* isMapping */.pi)(value) ? value.entries : value.kind === "unknown" ? value.term.partial?.entries : undefined;
    return entries?.has(step) ? getIndex(value, (0,hcl_value/* string */.Yj)(step)) : undefined;
}

;// CONCATENATED MODULE: ./src/render/terraform/render.js











/** Evaluates the Kubernetes objects of a template, and no more of it than they need. */
function build(template, situation = {}, prior) {
    const evaluation = new Evaluation(template, situation, prior?.evaluation);
    const faults = new Faults();
    const layout = layoutProblems(template);
    const problems = [...layout.values()].flat();
    const objects = [];
    const opaque = [];
    const instances = template.faults.spoiled
        ? []
        : evaluation.instancesOf((each) => isObjectResource(each, template), faults);
    for (const instance of instances) {
        const object = faults.attempt(() => objectOf(instance, layout), { range: instance.declaration.range });
        problems.push(...instance.problems.map((problem) => ({ ...problem, address: instance.declaration.name })));
        if (object === "opaque")
            opaque.push(instance);
        else if (object)
            objects.push(object);
    }
    // After an error in the source itself, most errors of evaluation only repeat it.
    const errors = template.faults.problems.length > 0 ? template.faults.problems : faults.problems;
    return { evaluation, objects, opaque, problems: [...errors, ...problems] };
}
function isObjectResource(declaration, { provider }) {
    return typeFor(declaration, provider).manifest !== undefined;
}
function objectOf(instance, layout) {
    const { type, declaration, name } = instance;
    const [written, applied] = [instance.written(), instance.applied().arguments];
    const planned = type.manifest?.(applied);
    const manifest = planned && toJson(planned.value);
    if (!planned || !(0,core_json/* isObject */.Gv)(manifest) || (0,core_symbolic/* isSymbolic */.pE)(manifest.kind) || Object.keys(manifest).some(core_symbolic/* isSymbolic */.pE))
        return "opaque";
    return {
        address: name,
        instance,
        manifest,
        location: declaration.range,
        trace: (path) => traceIn(planned.value, path),
        violations: (instance.ignoresChanges ? type.manifest?.(written) : planned)?.violations ?? [],
        doubtful: planned.doubtful ?? [],
        isMalformed: instance.problems.length > 0 || (layout.get(declaration) ?? []).length > 0,
    };
}
/** These do not depend on any value, so they hold for a resource without instances too. */
const layoutProblems = (0,memo/* memoized */.x)((template) => {
    const { provider } = template;
    const check = (resource) => {
        const { type, mode, range } = resource;
        if (mode !== "resource" || !type.startsWith("kubernetes_"))
            return [];
        const schema = provider.block(type);
        if (schema)
            return template.faults.attempt(() => checkStructure(resource, schema)) ?? [];
        // A type that is like none of ours may come from another version of the provider.
        const hint = (0,suggest/* didYouMean */.a)(type, provider.types());
        return hint ? [{ type: "schema", message: `The provider has no resource type ${(0,wording/* code */.aY)(type)}.${hint}`, range }] : [];
    };
    return new Map(template.resources.map((each) => [each, check(each).map((problem) => ({ ...problem, address: each.name }))]));
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/hcl/functions/define.js
var functions_define = __webpack_require__(5244);
;// CONCATENATED MODULE: ./src/hcl/functions/bytes.js




function digest(algorithm, encoding) {
    return (bytes) => (0,external_node_crypto_.createHash)(algorithm).update(bytes).digest(encoding);
}
/** Each is a function of a string, and with `file` before its name, of a file. */
const DIGESTS = {
    md5: digest("md5", "hex"),
    sha1: digest("sha1", "hex"),
    sha256: digest("sha256", "hex"),
    sha512: digest("sha512", "hex"),
    base64sha256: digest("sha256", "base64"),
    base64sha512: digest("sha512", "base64"),
};
const UUID_NAMESPACES = new Map([
    ["dns", "6ba7b8109dad11d180b400c04fd430c8"],
    ["url", "6ba7b8119dad11d180b400c04fd430c8"],
    ["oid", "6ba7b8129dad11d180b400c04fd430c8"],
    ["x500", "6ba7b8149dad11d180b400c04fd430c8"],
]);
function utf8(bytes) {
    return (0,external_node_buffer_.isUtf8)(bytes) ? Buffer.from(bytes).toString() : (0,failure/* fail */.fJ)("The bytes are not UTF-8 text.");
}
function fromBase64(encoded) {
    const compact = encoded.replace(/[\r\n]/g, "");
    const isValid = compact.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(compact);
    return isValid ? Buffer.from(compact, "base64") : (0,failure/* fail */.fJ)("The text is not valid Base64.");
}
function uuidV5(namespace, name) {
    const hex = UUID_NAMESPACES.get(namespace) ?? namespace.replace(/^urn:uuid:|[-{}]/g, "");
    if (!/^[\da-f]{32}$/i.test(hex))
        (0,failure/* fail */.fJ)("The namespace must be `dns`, `url`, `oid`, `x500` or a UUID.");
    const bytes = (0,external_node_crypto_.createHash)("sha1").update(Buffer.from(hex, "hex")).update(name).digest();
    bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
    bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
    return bytes.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
const LITTLE_ENDIAN = {
    encode: (plain) => Buffer.from(plain, "utf16le"),
    decode: (bytes) => evenly(bytes).toString("utf16le"),
};
const LATIN_1 = {
    encode: (plain) => /[\u0100-\uffff]/.test(plain) ? (0,failure/* fail */.fJ)("The encoding lacks a character.") : Buffer.from(plain, "latin1"),
    decode: (bytes) => bytes.toString("latin1"),
};
const CODECS = new Map([
    ["utf-8", { encode: (plain) => Buffer.from(plain), decode: utf8 }],
    ["utf-16le", LITTLE_ENDIAN],
    [
        "utf-16be",
        {
            encode: (plain) => LITTLE_ENDIAN.encode(plain).swap16(),
            decode: (bytes) => LITTLE_ENDIAN.decode(evenly(bytes).swap16()),
        },
    ],
    ["iso-8859-1", LATIN_1],
    ["latin1", LATIN_1],
]);
function evenly(bytes) {
    return bytes.length % 2 === 0 ? bytes : (0,failure/* fail */.fJ)("The bytes are not UTF-16 text.");
}
/** Any other encoding gives a symbol. */
function transcoding(apply) {
    return {
        parameters: ["string", "string"],
        returns: "string",
        run([subject, encoding]) {
            const codec = CODECS.get((0,functions_define/* asString */.oJ)(encoding).toLowerCase());
            return codec && (0,functions_define/* text */.Qq)(apply(codec, (0,functions_define/* asString */.oJ)(subject)));
        },
    };
}
const BYTE_FUNCTIONS = {
    ...Object.fromEntries(Object.entries(DIGESTS).map(([name, compute]) => [name, (0,functions_define/* onStrings */.eP)(compute)])),
    base64encode: (0,functions_define/* onStrings */.eP)((plain) => Buffer.from(plain).toString("base64")),
    base64decode: (0,functions_define/* onStrings */.eP)((encoded) => utf8(fromBase64(encoded))),
    textencodebase64: transcoding((codec, plain) => codec.encode(plain).toString("base64")),
    textdecodebase64: transcoding((codec, encoded) => codec.decode(fromBase64(encoded))),
    urlencode: (0,functions_define/* onStrings */.eP)((plain) => encodeURIComponent(plain).replace(/%20|[!'()*]/g, (part) => part === "%20" ? "+" : `%${part.charCodeAt(0).toString(16).toUpperCase()}`)),
    uuidv5: (0,functions_define/* onStrings */.eP)(uuidV5),
    // Go's compressor makes other bytes than zlib does. A symbol still changes exactly when the argument does.
    base64gzip: { parameters: ["string"], returns: "string", run: () => undefined },
    // Its result is a secret, which no report needs.
    rsadecrypt: { parameters: ["string", "string"], returns: "string", run: () => undefined },
};

;// CONCATENATED MODULE: ./src/hcl/functions/conversions.js



function unary(run) {
    return { parameters: ["any"], nullableFrom: 0, reads: "raw", run: ([value]) => run(value) };
}
function conversion(type) {
    return unary((value) => (0,convert/* convert */.C)(value, type));
}
/** A report must not print a secret just because the template unmarks it, so its formula stays. */
function nonsensitive(value) {
    if (!value.marks.sensitive)
        return value;
    const formula = value.marks.formula ?? "sensitive";
    return { ...value, marks: { ...value.marks, sensitive: false, formula } };
}
const CONVERSION_FUNCTIONS = {
    tostring: conversion("string"),
    tonumber: conversion("number"),
    tobool: conversion("bool"),
    tolist: conversion(functions_define/* ANY_LIST */.OL),
    toset: conversion(functions_define/* ANY_SET */.SL),
    tomap: conversion({ kind: "map", element: "any" }),
    sensitive: unary((value) => ({ ...value, marks: { ...value.marks, sensitive: true } })),
    nonsensitive: unary(nonsensitive),
    issensitive: unary(({ kind, marks }) => kind === "unknown" && !marks.sensitive
        ? undefined
        : (0,hcl_value/* bool */.lc)(marks.sensitive, { ...marks, sensitive: false, formula: undefined })),
    ephemeralasnull: unary((value) => value),
};

;// CONCATENATED MODULE: ./src/hcl/regex/classes.js

const NAMED_CLASSES = new Map(Object.entries({
    alnum: "0-9A-Za-z",
    alpha: "A-Za-z",
    ascii: "\\x00-\\x7f",
    blank: "\\t\\x20",
    cntrl: "\\x00-\\x1f\\x7f",
    digit: "0-9",
    graph: "\\x21-\\x7e",
    lower: "a-z",
    print: "\\x20-\\x7e",
    punct: "\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e",
    space: "\\t-\\r\\x20",
    upper: "A-Z",
    word: "0-9A-Za-z_",
    xdigit: "0-9A-Fa-f",
}));
const SHORT_CLASSES = { d: "0-9", s: "\\t\\n\\f\\r\\x20", w: "0-9A-Za-z_" };
const CONTROLS = { a: "\x07", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
/** Consumes a match of a sticky pattern. */
function take(cursor, pattern) {
    pattern.lastIndex = cursor.at;
    const match = pattern.exec(cursor.source) ?? undefined;
    if (match)
        cursor.at = pattern.lastIndex;
    return match;
}
/** Sets of characters are spelt for JavaScript's engine, which is safe with one character at a time. */
function characterTest(set, ignoreCase) {
    const pattern = compileSet(set, ignoreCase) ?? (0,failure/* fail */.fJ)("The pattern has an invalid character class.");
    const ascii = [];
    return (codePoint) => {
        if (codePoint > 0x7f)
            return pattern.test(String.fromCodePoint(codePoint));
        ascii[codePoint] ??= pattern.test(String.fromCharCode(codePoint));
        return ascii[codePoint];
    };
}
function compileSet(set, ignoreCase = false) {
    try {
        return new RegExp(set, ignoreCase ? "vi" : "v");
    }
    catch {
        return undefined;
    }
}
function literal(letter) {
    return `\\u{${letter.codePointAt(0)?.toString(16)}}`;
}
/** After the backslash. */
function readEscape(cursor) {
    const short = take(cursor, /[dsw]/iy)?.[0];
    if (short)
        return `[${short < "a" ? "^" : ""}${SHORT_CLASSES[short.toLowerCase()]}]`;
    const property = take(cursor, /([pP])(?:\{(\^?)(\w+)\}|(\w))/y);
    if (property) {
        const name = property[3] ?? property[4];
        const sign = (property[1] === "P") === (property[2] === "^") ? "p" : "P";
        return compileSet(`\\p{Script=${name}}`) ? `\\${sign}{Script=${name}}` : `\\${sign}{${name}}`;
    }
    const numeric = take(cursor, /x\{([\dA-Fa-f]+)\}|x([\dA-Fa-f]{2})|(0[0-7]{0,2}|[1-7][0-7]{1,2})/y);
    if (numeric)
        return `\\u{${numeric[1] ?? numeric[2] ?? Number.parseInt(numeric[0], 8).toString(16)}}`;
    const letter = take(cursor, /[afnrtv]|[^\dA-Za-z\P{ASCII}]/uy)?.[0] ?? (0,failure/* fail */.fJ)("The pattern has an invalid escape.");
    return literal(CONTROLS[letter] ?? letter);
}
/** After the opening bracket. */
function readClass(cursor) {
    let set = take(cursor, /\^/y) ? "[^" : "[";
    do {
        const member = readMember(cursor);
        const isRange = member.startsWith("\\u") && take(cursor, /-(?!\])/y);
        set += isRange ? `${member}-${readMember(cursor)}` : member;
    } while (!take(cursor, /\]/y));
    return `${set}]`;
}
function readMember(cursor) {
    const named = take(cursor, /\[:(\^?)(\w*):\]/y);
    if (named)
        return `[${named[1]}${NAMED_CLASSES.get(named[2] ?? "") ?? (0,failure/* fail */.fJ)("The pattern names an unknown class.")}]`;
    const letter = take(cursor, /./suy)?.[0] ?? (0,failure/* fail */.fJ)("The pattern has an unmatched `[`.");
    return letter === "\\" ? readEscape(cursor) : literal(letter);
}

;// CONCATENATED MODULE: ./src/hcl/functions/json-text.js







/** Go escapes whatever could end a script element. An unknown value is written as a string of its symbolic text. */
function encodeJson(value) {
    if ((0,hcl_value/* isSequence */.wZ)(value))
        return `[${(0,hcl_budget/* joinText */._V)(value.items.map(encodeJson), ",")}]`;
    if ((0,hcl_value/* isMapping */.pi)(value)) {
        return `{${(0,hcl_budget/* joinText */._V)((0,order/* sortedEntries */.C)(value.entries).map(([key, item]) => `${quote(key)}:${encodeJson(item)}`), ",")}}`;
    }
    if (value.kind === "null")
        return "null";
    if (value.kind === "bool")
        return String(value.value);
    if (value.kind === "number")
        return (0,number/* isInfinite */.Dh)(value.value) ? (0,failure/* fail */.fJ)("JSON has no infinity.") : (0,number/* formatNumber */.ZV)(value.value);
    return quote(value.kind === "unknown" ? value.term.text : value.value);
}
function quote(text) {
    return JSON.stringify(text).replace(/[<>&\u2028\u2029]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
/** `JSON.parse` would round numbers to 53 bits, and build any amount before a limit could be checked. */
function decodeJson(source) {
    const cursor = { source, at: 0 };
    let values = 0;
    const invalid = () => (0,failure/* fail */.fJ)(`The text is not valid JSON, near character ${cursor.at + 1}.`);
    const peek = () => {
        take(cursor, /[ \t\r\n]*/y);
        return source.charAt(cursor.at);
    };
    const accept = (mark) => peek() === mark && ++cursor.at > 0;
    const readString = () => {
        if (peek() !== '"')
            invalid();
        const start = cursor.at++;
        while (take(cursor, /[^"\\]+|\\./y))
            ;
        try {
            return (0,hcl_text/* cleanText */.X5)(JSON.parse(source.slice(start, ++cursor.at)));
        }
        catch (error) {
            if (error instanceof SyntaxError)
                return invalid();
            throw error;
        }
    };
    const readUntil = (close, readItem) => {
        const items = [];
        if (accept(close))
            return items;
        do
            items.push(readItem());
        while (accept(","));
        return accept(close) ? items : invalid();
    };
    const read = (depth) => {
        (0,hcl_budget/* checkDepth */.kP)(depth);
        (0,hcl_budget/* checkCount */.wE)(++values);
        if (accept("["))
            return (0,hcl_value/* tuple */.PV)(readUntil("]", () => read(depth + 1)));
        if (accept("{"))
            return (0,hcl_value/* object */.Ik)(readUntil("}", () => [readString(), accept(":") ? read(depth + 1) : invalid()]));
        if (peek() === '"')
            return (0,hcl_value/* string */.Yj)(readString());
        const word = take(cursor, /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y)?.[0] ?? invalid();
        const parsed = (0,number/* parseNumber */.$J)(word);
        return parsed ? (0,number/* numberValue */.Vg)(parsed) : word === "null" ? hcl_value/* NULL */.Cq : (0,hcl_value/* bool */.lc)(word === "true");
    };
    const value = read(0);
    return peek() === "" ? value : invalid();
}

;// CONCATENATED MODULE: ./src/hcl/functions/yaml-writer.js




const LINE_WIDTH = 80;
const LONGEST_SIMPLE_KEY = 128;
const UNPRINTABLE = /[^\n\x20-\x7e\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const NEEDS_ESCAPE = /["\\\n\u2028\u2029]|[^\x20-\x7e\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/gu;
const [ESCAPED, ESCAPE_LETTERS] = ['\0\x07\b\t\n\v\f\r\x1b"\\\x85\u2028\u2029', '0abtnvfre"\\NLP'];
/** Character for character what Terraform writes, since the text may be hashed or compared. */
function encodeYaml(value) {
    const written = writeNode(value, 0, 0);
    const isPlain = value.kind === "null" || value.kind === "bool" || value.kind === "number";
    return isPlain ? `${written}...\n` : written;
}
/** From the cursor, which is at `column`, to the end of the node's last line. Further lines start at `indent`. */
function writeNode(value, indent, column) {
    if ((0,hcl_value/* isSequence */.wZ)(value)) {
        return value.items.length === 0
            ? "[]\n"
            : lines(value.items, indent, (item) => `- ${writeNode(item, indent + 2, indent + 2)}`);
    }
    if ((0,hcl_value/* isMapping */.pi)(value)) {
        if (value.entries.size === 0)
            return "{}\n";
        return lines((0,order/* sortedEntries */.C)(value.entries), indent, ([key, item]) => writeEntry(key, item, indent));
    }
    if (value.kind === "null")
        return "null\n";
    if (value.kind === "bool")
        return `${value.value}\n`;
    if (value.kind === "number")
        return `${(0,number/* formatNumber */.ZV)(value.value)}\n`;
    return writeString(value.kind === "unknown" ? value.term.text : value.value, indent || 2, column);
}
function lines(items, indent, write) {
    let written = "";
    for (const item of items) {
        written += (written === "" ? "" : " ".repeat(indent)) + write(item);
        (0,hcl_budget/* checkLength */.Nv)(written.length);
    }
    return written;
}
function writeEntry(key, item, indent) {
    const inner = indent + 2;
    if (/[\n\r\x85\u2028\u2029]/.test(key) || Buffer.byteLength(key) > LONGEST_SIMPLE_KEY) {
        return `? ${writeString(key, inner, inner)}${" ".repeat(indent)}: ${writeNode(item, inner, inner)}`;
    }
    const label = `"${escaped(key)}":`;
    if ((0,hcl_value/* childrenOf */.LU)(item).length === 0)
        return `${label} ${writeNode(item, inner, indent + label.length + 1)}`;
    const start = (0,hcl_value/* isSequence */.wZ)(item) ? indent : inner;
    return `${label}\n${" ".repeat(start)}${writeNode(item, start, start)}`;
}
function writeString(text, indent, column) {
    const margin = " ".repeat(indent);
    if (text.includes("\n") && !UNPRINTABLE.test(text) && !/ \n| $/.test(text)) {
        const chomping = !text.endsWith("\n") ? "-" : text === "\n" || text.endsWith("\n\n") ? "+" : "";
        const body = lines(text.replace(/\n$/, "").split("\n"), 0, (line) => (line === "" ? "\n" : `${margin}${line}\n`));
        return `|${/^[ \n]/.test(text) ? "2" : ""}${chomping}\n${body}`;
    }
    // A line breaks at the first space past its width. A space after that one is escaped, or it would be lost.
    const quoted = escaped(text);
    let lineStart = -column - 1;
    let added = 0;
    const folded = quoted.replace(/ +/g, (spaces, at) => {
        if (at - lineStart <= LINE_WIDTH || at === 0 || at === quoted.length - 1)
            return spaces;
        const kept = spaces.length > 1 ? `\\${spaces.slice(1)}` : "";
        lineStart = at + spaces.length - kept.length - indent;
        added += indent;
        (0,hcl_budget/* checkLength */.Nv)(added);
        return `\n${margin}${kept}`;
    });
    return `"${folded}"\n`;
}
function escaped(text) {
    return text.replace(NEEDS_ESCAPE, (letter) => {
        const hex = (letter.codePointAt(0) ?? 0).toString(16).toUpperCase();
        const numeric = hex.length <= 2
            ? `x${hex.padStart(2, "0")}`
            : hex.length <= 4
                ? `u${hex.padStart(4, "0")}`
                : `U${hex.padStart(8, "0")}`;
        return `\\${ESCAPE_LETTERS[ESCAPED.indexOf(letter)] ?? numeric}`;
    });
}

;// CONCATENATED MODULE: ./src/hcl/functions/documents.js













/** A symbol's display name could be taken for syntax, so plain words stand in while text is written or read. */
const STAND_IN = /\uE000(\d+)\uE001/g;
function hideSymbols(symbolic, symbols) {
    return (0,terms/* splitSymbols */.MF)(symbolic)
        .map((part) => ((0,core_symbolic/* isSymbolic */.pE)(part) ? `\uE000${symbols.push(part) - 1}\uE001` : part))
        .join("");
}
function restoreSymbols(hidden, symbols) {
    return hidden.replace(STAND_IN, (standIn, at) => symbols[Number(at)] ?? standIn);
}
function mapLeaves(value, change) {
    if ((0,hcl_value/* isSequence */.wZ)(value))
        return (0,hcl_value/* tuple */.PV)(value.items.map((item) => mapLeaves(item, change)));
    if (!(0,hcl_value/* isMapping */.pi)(value))
        return change(value);
    return buildObject([...value.entries].map(([key, item]) => [change((0,hcl_value/* string */.Yj)(key)), mapLeaves(item, change)]));
}
function markedAsCall(result, argument, { name }) {
    return (0,hcl_marks/* withMarks */.T$)(result, (0,hcl_marks/* computedMarks */.mw)([argument], () => (0,describe/* callFormula */.Dj)(name, [argument])));
}
/** Unknown parts are written as if they were strings, so that a change to the known parts shows. */
function encoder(encode) {
    return {
        parameters: ["any"],
        nullableFrom: 0,
        returns: "string",
        run: ([value]) => (0,functions_define/* text */.Qq)(encode(value)),
        simplify([value], call) {
            if (value.kind === "unknown")
                return undefined;
            const symbols = [];
            const hidden = mapLeaves(value, (leaf) => leaf.kind === "unknown" ? (0,hcl_value/* string */.Yj)(hideSymbols(leaf.term.text, symbols)) : leaf);
            const written = restoreSymbols(encode(hidden), symbols);
            return markedAsCall((0,hcl_value/* unknown */.L5)({ text: written, type: "string", notNull: true, fallible: (0,terms/* isFallible */.G)(value) }), value, call);
        },
    };
}
/** A symbol inside a document's text is taken to stay within its scalar. */
function decoder(decode, cost) {
    const paidFor = (source, { scope }) => {
        (0,hcl_budget/* spend */.Rf)(scope, cost(source));
        return decode(source);
    };
    return {
        parameters: ["string"],
        run: ([source], call) => paidFor((0,functions_define/* asString */.oJ)(source), call),
        simplify([source], call) {
            if (source.kind !== "unknown")
                return undefined;
            const symbols = [];
            const decoded = (0,failure/* attempt */.CD)(() => paidFor(hideSymbols(source.term.text, symbols), call));
            if (!decoded || decoded instanceof errors/* SourceError */.c8 || decoded.kind === "string")
                return undefined;
            const restored = mapLeaves(decoded, (leaf) => {
                const symbolic = leaf.kind === "string" ? restoreSymbols(leaf.value, symbols) : "";
                if (!(0,core_symbolic/* isSymbolic */.pE)(symbolic))
                    return leaf;
                const bare = (0,hcl_value/* unknown */.L5)({ text: symbolic });
                return (0,terms/* hasLiteralText */.Pt)(bare) ? (0,hcl_value/* unknown */.L5)({ text: symbolic, type: "string", notNull: true }) : bare;
            });
            return markedAsCall(restored, source, call);
        },
    };
}
function decodeCsv(source) {
    const cursor = { source: source.replaceAll("\r\n", "\n"), at: 0 };
    const rows = [];
    let fields = 0;
    const readField = () => {
        (0,hcl_budget/* checkCount */.wE)(++fields);
        if (!take(cursor, /"/y))
            return take(cursor, /[^",\n]*/y)?.[0] ?? "";
        const start = cursor.at;
        while (take(cursor, /[^"]+|""/y))
            ;
        if (!take(cursor, /"/y))
            (0,failure/* fail */.fJ)("A quoted field does not end.");
        return cursor.source.slice(start, cursor.at - 1).replaceAll('""', '"');
    };
    while (take(cursor, /\n*/y) && cursor.at < cursor.source.length) {
        const row = [readField()];
        while (take(cursor, /,/y))
            row.push(readField());
        if (!take(cursor, /\n|$/y))
            (0,failure/* fail */.fJ)(`Record ${rows.length + 1} has a stray quote.`);
        rows.push(row);
    }
    const [names = (0,failure/* fail */.fJ)("The header line is missing."), ...records] = rows;
    if (new Set(names).size < names.length)
        (0,failure/* fail */.fJ)("Two columns have the same name.");
    if (records.some((record) => record.length !== names.length))
        (0,failure/* fail */.fJ)("A record has the wrong number of fields.");
    const items = records
        .map((record) => record.map(functions_define/* text */.Qq))
        .map((row) => (0,hcl_value/* object */.Ik)(names.map((name, at) => [name, row[at] ?? hcl_value/* NULL */.Cq])));
    return (0,hcl_value/* list */.p_)(items, { kind: "object", attributes: new Map(names.map((name) => [name, "string"])) });
}
const DOCUMENT_FUNCTIONS = {
    jsonencode: encoder(encodeJson),
    yamlencode: encoder(encodeYaml),
    jsondecode: decoder(decodeJson, (source) => source.length >> 4),
    csvdecode: { parameters: ["string"], run: ([source]) => decodeCsv((0,functions_define/* asString */.oJ)(source)) },
};

// EXTERNAL MODULE: ./src/hcl/parse.js + 1 modules
var parse = __webpack_require__(2931);
;// CONCATENATED MODULE: ./src/hcl/regex/syntax.js



const MOST_REPEATS = 1_000;
const REPEAT = /[*+?]|\{(0|[1-9]\d*)(,(0|[1-9]\d*)?)?\}/y;
const ASSERTIONS = { A: "textStart", z: "textEnd", b: "boundary", B: "notBoundary" };
/** RE2's syntax. `groups` holds each capturing group's name, if it has one. */
function parsePattern(source) {
    const parser = { source, at: 0, flags: "", depth: 0, groups: [] };
    const root = readChoice(parser);
    if (parser.at < source.length)
        (0,failure/* fail */.fJ)("The pattern has an unmatched `)`.");
    return { root, groups: parser.groups };
}
function readChoice(parser) {
    const parts = [readSequence(parser)];
    while (take(parser, /\|/y))
        parts.push(readSequence(parser));
    return { kind: "choice", parts };
}
function readSequence(parser) {
    const parts = [];
    while (!["", "|", ")"].includes(parser.source.charAt(parser.at))) {
        const repeat = take(parser, REPEAT);
        if (repeat)
            parts.push(repeated(parser, parts.pop() ?? (0,failure/* fail */.fJ)("The pattern repeats nothing."), repeat));
        else
            for (const atom of readAtoms(parser))
                parts.push(atom);
    }
    return { kind: "sequence", parts };
}
function repeated(parser, inner, [sign, from, comma, to]) {
    const min = Number(from ?? sign === "+");
    const max = sign === "?" ? 1 : from !== undefined && comma === undefined ? min : Number(to ?? Infinity);
    if (min > max || (max === Infinity ? min : max) > MOST_REPEATS)
        (0,failure/* fail */.fJ)("The pattern has an invalid repeat count.");
    const lazy = (take(parser, /\?/y) !== undefined) !== parser.flags.includes("U");
    if (take(parser, REPEAT))
        (0,failure/* fail */.fJ)("The pattern repeats a repetition.");
    return { kind: "repeat", inner, min, max, lazy };
}
function readAtoms(parser) {
    const has = (flag) => parser.flags.includes(flag);
    const character = (set) => ({ kind: "character", test: characterTest(set, has("i")) });
    const quoted = take(parser, /\\Q(.*?)(?:\\E|$)/sy);
    if (quoted)
        return Array.from(quoted[1] ?? "", (letter) => character(literal(letter)));
    const assertion = ASSERTIONS[take(parser, /\\([AzbB])/y)?.[1] ?? ""];
    if (assertion)
        return [{ kind: "assert", assertion }];
    const letter = take(parser, /./suy)?.[0] ?? "";
    if (letter === "(")
        return readGroup(parser);
    if (letter === "^")
        return [{ kind: "assert", assertion: has("m") ? "lineStart" : "textStart" }];
    if (letter === "$")
        return [{ kind: "assert", assertion: has("m") ? "lineEnd" : "textEnd" }];
    if (letter === ".")
        return [character(has("s") ? "\\p{Any}" : "[^\\n]")];
    return [character(letter === "[" ? readClass(parser) : letter === "\\" ? readEscape(parser) : literal(letter))];
}
function readGroup(parser) {
    const outerFlags = parser.flags;
    const options = take(parser, /\?([imsU]*)(?:-([imsU]+))?([:)])/y);
    if (options) {
        const [, on = "", off = "", end] = options;
        parser.flags = [...new Set(outerFlags + on)].filter((flag) => !off.includes(flag)).join("");
        if (end === ")")
            return [];
    }
    const name = options ? undefined : take(parser, /\?P?<(\w+)>/y)?.[1];
    const group = options ? undefined : parser.groups.push(name);
    if (++parser.depth > limits/* LIMITS */.b.nestingDepth)
        (0,failure/* fail */.fJ)("The pattern is nested too deeply.");
    const inner = readChoice(parser);
    parser.depth--;
    parser.flags = outerFlags;
    if (!take(parser, /\)/y))
        (0,failure/* fail */.fJ)("The pattern has an unmatched `(`.");
    return [group === undefined ? inner : { kind: "capture", group, inner }];
}

;// CONCATENATED MODULE: ./src/hcl/regex/compile.js



function compilePattern(source) {
    let size = 0;
    const grow = (by) => {
        size += by;
        if (size > limits/* LIMITS */.b.patternSize) {
            throw new errors/* LimitError */.oC(`A regular expression expands past the limit of ${limits/* LIMITS */.b.patternSize} parts.`);
        }
    };
    grow(source.length);
    const { root, groups } = parsePattern(source);
    const compile = (node, next) => {
        grow(1);
        switch (node.kind) {
            case "character":
            case "assert":
                return { ...node, next };
            case "sequence":
                return node.parts.reduceRight((after, part) => compile(part, after), next);
            case "choice":
                return node.parts.map((part) => compile(part, next)).reduceRight((other, first) => fork(first, other, false));
            case "capture":
                return {
                    kind: "save",
                    slot: node.group * 2,
                    next: compile(node.inner, { kind: "save", slot: node.group * 2 + 1, next }),
                };
            case "repeat":
                return compileRepeat(node, next);
        }
    };
    const compileRepeat = ({ inner, min, max, lazy }, next) => {
        let start = next;
        if (max === Infinity) {
            const again = fork(next, next, lazy);
            const body = compile(inner, again);
            again[lazy ? "other" : "next"] = body;
            start = min > 0 ? body : matchesEmpty(inner) ? fork(body, next, lazy) : again;
        }
        else {
            for (let copies = min; copies < max; copies++)
                start = fork(compile(inner, start), next, lazy);
        }
        for (let copies = max === Infinity ? 1 : 0; copies < min; copies++)
            start = compile(inner, start);
        return start;
    };
    const start = compile({ kind: "capture", group: 0, inner: root }, { kind: "match" });
    return { start, groups, size };
}
function matchesEmpty(node) {
    if ("parts" in node)
        return node.kind === "choice" ? node.parts.some(matchesEmpty) : node.parts.every(matchesEmpty);
    if ("inner" in node)
        return (node.kind === "repeat" && node.min === 0) || matchesEmpty(node.inner);
    return node.kind === "assert";
}
function fork(more, done, lazy) {
    return lazy ? { kind: "fork", next: done, other: more } : { kind: "fork", next: more, other: done };
}

;// CONCATENATED MODULE: ./src/hcl/regex/match.js

/** This many visits to a state take about as long as one evaluation step. */
const VISITS_PER_STEP = 8;
/** Counts positions across all searches, so that states need no clearing between them. */
let clock = 0;
/** Matches from left to right, as Go finds them: an empty one directly after another does not count. */
function* findMatches(pattern, text, scope) {
    let lastEnd = -1;
    for (let from = 0; from <= text.length;) {
        const saved = search(pattern, text, from, scope);
        if (!saved)
            return;
        (0,hcl_budget/* spend */.Rf)(scope, 1 + pattern.groups.length);
        const match = toMatch(saved, pattern, text);
        if (match.end > match.start || match.start !== lastEnd)
            yield match;
        lastEnd = match.end;
        from = match.end > from ? match.end : from + ((text.codePointAt(from) ?? 0) > 0xffff ? 2 : 1);
    }
}
/** Follows every alternative at once, so no pattern takes more than the text's length times its own. */
function search(pattern, text, from, scope) {
    let found;
    let threads = [];
    for (let at = from; at <= text.length && (found === undefined || threads.length > 0);) {
        const codePoint = text.codePointAt(at);
        const pending = threads.reverse();
        if (found === undefined)
            pending.unshift({ state: pattern.start, saved: undefined });
        threads = [];
        clock++;
        let visits = 0;
        for (let thread = pending.pop(); thread; thread = pending.pop(), visits++) {
            const { state, saved } = thread;
            if (state.seenAt === clock)
                continue;
            state.seenAt = clock;
            if (state.kind === "match") {
                found = saved;
                break;
            }
            if (state.kind === "fork")
                pending.push({ state: state.other, saved }, { state: state.next, saved });
            else if (state.kind === "save")
                pending.push({ state: state.next, saved: { slot: state.slot, at, earlier: saved } });
            else if (state.kind === "assert") {
                if (holds(state.assertion, text, at))
                    pending.push({ state: state.next, saved });
            }
            else if (codePoint !== undefined && state.test(codePoint))
                threads.push({ state: state.next, saved });
        }
        (0,hcl_budget/* spend */.Rf)(scope, visits / VISITS_PER_STEP);
        at += (codePoint ?? 0) > 0xffff ? 2 : 1;
    }
    return found;
}
function holds(assertion, text, at) {
    const [before, after] = [text.charAt(at - 1), text.charAt(at)];
    if (assertion === "textStart" || assertion === "lineStart")
        return before === "" || (assertion === "lineStart" && before === "\n");
    if (assertion === "textEnd" || assertion === "lineEnd")
        return after === "" || (assertion === "lineEnd" && after === "\n");
    return (/\w/.test(before) !== /\w/.test(after)) === (assertion === "boundary");
}
function toMatch(last, pattern, text) {
    const slots = [];
    for (let saved = last; saved; saved = saved.earlier)
        slots[saved.slot] ??= saved.at;
    const texts = Array.from({ length: pattern.groups.length + 1 }, (_, group) => slots[group * 2] === undefined ? undefined : text.slice(slots[group * 2], slots[group * 2 + 1]));
    return { start: slots[0] ?? 0, end: last.at, texts };
}

;// CONCATENATED MODULE: ./src/hcl/functions/paths.js


/** Node normalises a path of many `..` in quadratic time. */
function costOfPath(path) {
    return Math.floor(path.length ** 2 / 2 ** 12);
}
function withoutTrailingSlashes(path) {
    return path.length > 1 && path.endsWith("/") ? path.slice(0, -1) : path;
}
const PATH_FUNCTIONS = {
    basename: (0,functions_define/* onStrings */.eP)((path) => external_node_path_.posix.basename(path) || (path === "" ? "." : "/")),
    dirname: {
        ...(0,functions_define/* onStrings */.eP)((path) => withoutTrailingSlashes(external_node_path_.posix.normalize(path.slice(0, path.lastIndexOf("/") + 1)))),
        surcharge: costOfPath,
    },
    // The working and home directories belong to the machine that applies the template.
    abspath: {
        parameters: ["string"],
        returns: "string",
        surcharge: costOfPath,
        run: ([path]) => (0,functions_define/* asString */.oJ)(path).startsWith("/") ? (0,functions_define/* text */.Qq)(withoutTrailingSlashes(external_node_path_.posix.normalize((0,functions_define/* asString */.oJ)(path)))) : undefined,
    },
    pathexpand: {
        parameters: ["string"],
        returns: "string",
        run: ([path]) => ((0,functions_define/* asString */.oJ)(path).startsWith("~") ? undefined : path),
    },
};

;// CONCATENATED MODULE: ./src/hcl/functions/files.js



















/** For each character that starts a template's next line or interpolation. */
const STEPS_PER_DELIMITER = 2;
/** How many templates deep each evaluation is. */
const templateDepths = new WeakMap();
function missing(path) {
    return (0,failure/* fail */.fJ)(`There is no file ${(0,wording/* code */.aY)((0,describe/* showValue */.vp)(path))}.`);
}
function onFile(compute) {
    return {
        parameters: ["string"],
        returns: "string",
        surcharge: costOfPath,
        run([path], { scope }) {
            const bytes = scope.files.bytes((0,functions_define/* asString */.oJ)(path)) ?? missing(path);
            (0,hcl_budget/* spend */.Rf)(scope, bytes.length >> 8);
            return (0,functions_define/* text */.Qq)(compute(bytes));
        },
    };
}
/** A template sees its variables and nothing else of its caller. */
function render(file, variables, { scope }) {
    const depth = templateDepths.get(scope.budget) ?? 0;
    if (depth >= limits/* LIMITS */.b.moduleDepth)
        throw new errors/* LimitError */.oC(`Templates are nested deeper than the limit of ${depth} levels.`);
    if (!(0,hcl_value/* isMapping */.pi)(variables) && variables.kind !== "unknown")
        (0,failure/* fail */.fJ)(`The variables must be a map, but are ${(0,failure/* kindOf */.I)(variables)}.`);
    (0,hcl_budget/* spend */.Rf)(scope, file.text.length >> 2);
    (0,hcl_budget/* spend */.Rf)(scope, (file.text.length - file.text.replace(/[$%]\{|\n/g, "").length) * STEPS_PER_DELIMITER);
    const template = (0,parse/* parseTemplate */.Q)(file);
    if ((0,hcl_value/* isMapping */.pi)(variables))
        checkVariables(template, variables);
    const resolve = ({ names: [name] }) => ({ value: getAttribute(variables, name), used: 1 });
    const { functions, files, budget, build } = scope;
    templateDepths.set(budget, depth + 1);
    try {
        return evaluate(template, { resolve, functions, files, budget, build });
    }
    finally {
        templateDepths.set(budget, depth);
    }
}
function checkVariables(template, { entries }) {
    const illegal = [...entries.keys()].find((name) => !/^[\p{ID_Start}_][-\p{ID_Continue}]*$/u.test(name));
    if (illegal !== undefined)
        (0,failure/* fail */.fJ)(`${(0,wording/* code */.aY)(illegal)} cannot name a template variable.`);
    const absent = (0,references/* referencesIn */.ii)(template).find(({ names }) => !entries.has(names[0]));
    if (absent)
        throw new errors/* SourceError */.c8(`The template is given no variable ${(0,wording/* code */.aY)(absent.names[0])}.`, absent.range);
}
function renderString(template, variables, call) {
    const file = { path: call.range.file.path, text: (0,functions_define/* asString */.oJ)(template) };
    // Ranges inside the string mean nothing in the file that holds the call.
    const result = withoutRanges(() => render(file, variables, call));
    const marks = (0,hcl_marks/* computedMarks */.mw)([template, variables], () => (0,describe/* callFormula */.Dj)(call.name, [template, variables]));
    return { ...(0,convert/* convert */.C)(result, "string"), marks };
}
function withoutRanges(compute) {
    const result = (0,failure/* attempt */.CD)(compute);
    return result instanceof errors/* SourceError */.c8 ? (0,failure/* fail */.fJ)(result.message) : result;
}
const GLOB_PARTS = {
    "**/": "(?:.*/)?",
    "**": ".*",
    "*": "[^/]*",
    "?": "[^/]",
    "{": "(?:",
    "}": ")",
};
function globPattern(glob) {
    let braces = 0;
    const source = glob.replace(/(?<![^/])\*\*(?:\/|$)|\[[^\]]+\]|\\.|[^\w]/gs, (part) => {
        braces += Number(part === "{") - Number(part === "}");
        if (part === "," && braces > 0)
            return "|";
        if (part.startsWith("["))
            return part.replace("[!", "[^");
        return GLOB_PARTS[part] ?? `\\Q${part.at(-1)}\\E`;
    });
    return `(?s)^${source}$`;
}
const FILE_FUNCTIONS = {
    ...Object.fromEntries(Object.entries(DIGESTS).map(([name, compute]) => [`file${name}`, onFile(compute)])),
    file: onFile(utf8),
    filebase64: onFile((bytes) => Buffer.from(bytes).toString("base64")),
    fileexists: {
        parameters: ["string"],
        returns: "bool",
        surcharge: costOfPath,
        run: ([path], { scope }) => (0,hcl_value/* bool */.lc)(scope.files.bytes((0,functions_define/* asString */.oJ)(path)) !== undefined),
    },
    fileset: {
        parameters: ["string", "string"],
        returns: { kind: "set", element: "string" },
        surcharge: (directory, glob) => costOfPath(directory + glob),
        run([directory, glob], { scope }) {
            const normal = external_node_path_.posix.normalize((0,functions_define/* asString */.oJ)(glob)).replace(/^\//, "");
            const up = /^(\.\.\/)*/.exec(normal)?.[0] ?? "";
            const pattern = compilePattern(globPattern(normal.slice(up.length)));
            const paths = scope.files.below(up === "" ? (0,functions_define/* asString */.oJ)(directory) : external_node_path_.posix.join((0,functions_define/* asString */.oJ)(directory), up));
            const found = paths.filter((path) => !findMatches(pattern, path, scope).next().done);
            return (0,convert/* convert */.C)((0,functions_define/* texts */.Te)(found.map((path) => up + path)), functions_define/* ANY_SET */.SL);
        },
    },
    templatefile: {
        parameters: ["string", "any"],
        reads: "raw",
        surcharge: costOfPath,
        run([path, variables], call) {
            if (path.kind === "unknown")
                return undefined;
            const file = call.scope.files.source((0,functions_define/* asString */.oJ)(path)) ?? missing(path);
            return (0,hcl_marks/* withMarks */.T$)(render(file, variables, call), (0,hcl_marks/* influence */.Gu)(path.marks));
        },
    },
    templatestring: {
        parameters: ["string", "any"],
        returns: "string",
        reads: "raw",
        run: ([template, variables], call) => template.kind === "unknown" ? undefined : renderString(template, variables, call),
    },
};

;// CONCATENATED MODULE: ./src/hcl/functions/format-number.js


const BASES = { b: 2, o: 8, d: 10, x: 16, X: 16 };
const PREFIXES = { b: "0b", o: "0", x: "0x", X: "0X" };
/** Go's numeric verbs. The caller pads with spaces. */
function formatNumeric(n, verb) {
    const { letter, flags, width, precision } = verb;
    const plus = flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
    const base = BASES[letter];
    const sign = (base ? n.mantissa < 0n : (0,number/* isNegative */.cI)(n)) ? "-" : plus;
    const zeroed = flags.includes("0") && !(base && (precision !== undefined || flags.includes("-")));
    const padded = (prefix, digits) => prefix + digits.padStart(zeroed ? width - prefix.length : 0, "0");
    if (base === undefined)
        return (0,number/* isInfinite */.Dh)(n) ? `${sign || "+"}Inf` : padded(sign, formatFraction(n, verb));
    if (!(0,number/* isWhole */.wP)(n))
        return (0,failure/* fail */.fJ)(`\`%${letter}\` needs a whole number.`);
    if (n.mantissa === 0n && precision === 0)
        return "";
    const digits = (0,number/* magnitude */.VO)((0,number/* truncate */.xv)(n))
        .toString(base)
        .padStart(precision ?? 0, "0");
    return padded(sign + (flags.includes("#") ? (PREFIXES[letter] ?? "") : ""), letter === "X" ? digits.toUpperCase() : digits);
}
function formatFraction(n, { letter, precision }) {
    const exact = (0,number/* exactDecimal */.Z5)(n.mantissa, n.exponent);
    const places = precision ?? 6;
    const marker = letter < "a" ? "E" : "e";
    if (letter === "f")
        return (0,number/* positional */.n8)((0,number/* roundDecimal */.QQ)(exact, exact.point + places), places);
    if (letter === marker)
        return scientific((0,number/* roundDecimal */.QQ)(exact, places + 1), places, marker);
    if (n.mantissa === 0n)
        return "0";
    const kept = precision === undefined ? (0,number/* shortestDecimal */.gI)(n) : (0,number/* roundDecimal */.QQ)(exact, precision || 1);
    const isCompact = kept.point >= -3 && kept.point <= (precision === undefined ? 6 : precision || 1);
    return isCompact ? (0,number/* positional */.n8)(kept) : scientific(kept, kept.digits.length - 1, marker);
}
function scientific({ digits, point }, places, marker) {
    const power = digits === "" ? 0 : point - 1;
    const exponent = `${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
    return `${(0,number/* positional */.n8)({ digits, point: 1 }, places)}${marker}${exponent}`;
}

;// CONCATENATED MODULE: ./src/hcl/functions/unicode.js


/** Segmenting slows down with the length of its input, so long text goes in pieces. */
const PIECE = 512;
let segmenter;
/** What a reader counts as characters. Text in which each is one code unit comes back as it is. */
function characters(text) {
    if (!/[\u0300-\uffff]|\r\n/.test(text))
        return text;
    segmenter ??= new Intl.Segmenter("en", { granularity: "grapheme" });
    const found = [];
    for (let at = 0; at < text.length;) {
        const end = at + PIECE + Number((text.codePointAt(at + PIECE - 1) ?? 0) > 0xffff);
        const piece = Array.from(segmenter.segment(text.slice(at, end)), ({ segment }) => segment);
        // The last may continue in the next piece.
        if (end < text.length && piece.length > 1)
            piece.pop();
        (0,hcl_budget/* checkCount */.wE)(found.push(...piece));
        at += piece.join("").length;
    }
    return found;
}
/** Go maps one letter to one letter, whatever its neighbours: `ß` has no capital, and `Σ` one small form. */
function changeCase(text, change) {
    return text.replace(/\p{ASCII}+|./gsu, (part) => {
        const changed = change(part);
        if (changed.length === part.length)
            return changed;
        return part === "İ" ? "i" : part;
    });
}
function isSpace(letter) {
    return /\p{White_Space}/u.test(letter);
}
function trimWhile(text, atStart, atEnd = atStart) {
    let start = 0;
    for (const letter of text) {
        if (!atStart(letter))
            break;
        start += letter.length;
    }
    let end = text.length;
    while (end > start) {
        const width = (text.codePointAt(end - 2) ?? 0) > 0xffff ? 2 : 1;
        if (!atEnd(text.slice(end - width, end)))
            break;
        end -= width;
    }
    return text.slice(start, end);
}
/** An empty separator splits between code points. Stops just past the limit on collections. */
function splitText(text, separator) {
    const most = limits/* LIMITS */.b.collectionItems + 1;
    return separator === "" ? [...text.slice(0, most * 2)] : text.split(separator, most);
}

;// CONCATENATED MODULE: ./src/hcl/functions/format.js














const format_PIECE = /[^%]+|%%|%([-+ #0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([A-Za-z])|%/g;
function format(template, args, scope) {
    const parts = [];
    let [next, highest] = [0, 0];
    for (const [piece, flags = "", width, precision, position, letter] of (0,functions_define/* asString */.oJ)(template).matchAll(format_PIECE)) {
        if (piece === "%")
            (0,failure/* fail */.fJ)("The format has a `%` without a valid verb.");
        let part = (0,hcl_value/* string */.Yj)(piece === "%%" ? "%" : piece);
        if (letter !== undefined) {
            next = position === undefined ? next + 1 : Number(position);
            highest = Math.max(highest, next);
            const verb = {
                letter,
                flags,
                width: Number(width ?? 0),
                precision: precision === undefined ? undefined : Number(precision),
            };
            const argument = args[next - 1] ?? (0,failure/* fail */.fJ)("There are not enough values for the format.");
            const isMeasured = verb.width > 0 || verb.precision !== undefined;
            (0,hcl_budget/* spend */.Rf)(scope, (0,hcl_budget/* sizeOf */.$d)(argument) * (isMeasured ? 64 : 1));
            part = formatValue(argument, verb, piece.replace(/\[\d+\]/, ""));
        }
        (0,hcl_budget/* spend */.Rf)(scope, (0,hcl_budget/* sizeOf */.$d)(part));
        parts.push(part);
    }
    if (highest < args.length)
        (0,failure/* fail */.fJ)("There are more values than the format uses.");
    const result = (0,hcl_text/* concatenate */.u1)(parts);
    if (template.marks.formula === undefined)
        return (0,hcl_marks/* withMarks */.T$)(result, template.marks);
    return { ...result, marks: (0,hcl_marks/* computedMarks */.mw)([template, ...args], () => (0,describe/* callFormula */.Dj)("format", [template, ...args])) };
}
function formatValue(value, verb, spelling) {
    (0,hcl_budget/* checkLength */.Nv)(verb.width + (verb.precision ?? 0));
    if (spelling === "%s" || (spelling === "%v" && value.kind !== "null" && (0,unify/* typeOf */.QP)(value) === "string")) {
        return (0,convert/* required */.m)(value, "string");
    }
    if (spelling === "%d" && value.kind === "unknown" && (0,unify/* typeOf */.QP)(value) === "number")
        return value;
    const operands = [(0,hcl_value/* string */.Yj)(spelling), value];
    const formula = () => (0,describe/* callFormula */.Dj)("format", operands);
    if (!(0,hcl_value/* isWhollyKnown */.nH)(value))
        return (0,terms/* derived */.un)("format", operands, formula(), { type: "string", notNull: true, fallible: true });
    const written = writeVerb(value, verb);
    const missing = verb.width === 0 || verb.letter === "t" || (written === "" && /[bodxX]/.test(verb.letter))
        ? 0
        : Math.max(0, verb.width - characters(written).length);
    const padding = (verb.flags.includes("0") && /[sqv]/.test(verb.letter) ? "0" : " ").repeat(missing);
    return (0,hcl_value/* string */.Yj)(verb.flags.includes("-") ? written + padding : padding + written, (0,hcl_marks/* computedMarks */.mw)([value], formula));
}
function writeVerb(value, verb) {
    const { letter, precision } = verb;
    if (letter === "t")
        return encodeJson((0,convert/* required */.m)(value, "bool"));
    if (/[bodxXeEfgG]/.test(letter))
        return formatNumeric((0,functions_define/* asNumber */.i)((0,convert/* required */.m)(value, "number")), verb);
    if (letter === "v") {
        if (verb.flags.includes("#"))
            return encodeJson(value);
        if (value.kind === "number")
            return formatNumeric(value.value, { letter: "g", flags: "", width: 0, precision: undefined });
        return value.kind === "string" ? value.value : encodeJson(value);
    }
    if (letter !== "s" && letter !== "q")
        return (0,failure/* fail */.fJ)(`\`%${letter}\` is not a verb.`);
    const whole = (0,functions_define/* asString */.oJ)((0,convert/* required */.m)(value, "string"));
    const cut = precision ? [...characters(whole).slice(0, precision)].join("") : whole;
    return letter === "q" ? encodeJson((0,hcl_value/* string */.Yj)(cut)) : cut;
}
const FORMAT_FUNCTIONS = {
    format: {
        parameters: ["string"],
        rest: "any",
        nullableFrom: 1,
        returns: "string",
        reads: "raw",
        run: ([template, ...args], { scope }) => (template.kind === "unknown" ? undefined : format(template, args, scope)),
    },
    formatlist: {
        parameters: ["string"],
        rest: "any",
        nullableFrom: 1,
        returns: functions_define/* STRINGS */.n5,
        reads: "raw",
        run([template, ...args], { scope }) {
            const mayBeList = (value) => value.kind === "unknown" && !["string", "number", "bool"].includes(String((0,unify/* typeOf */.QP)(value)));
            if (template.kind === "unknown" || args.some(mayBeList))
                return undefined;
            const columns = args.map((argument) => ((0,hcl_value/* isSequence */.wZ)(argument) ? itemsOf(argument) : undefined));
            const [length = 1, other] = new Set(columns.flatMap((column) => column?.length ?? []));
            if (other !== undefined)
                (0,failure/* fail */.fJ)("All lists must have the same length.");
            const row = (_, at) => format(template, columns.map((column, position) => (column ? column[at] : args[position]) ?? hcl_value/* NULL */.Cq), scope);
            const result = (0,hcl_value/* list */.p_)(Array.from({ length }, row), "string");
            return args.filter(hcl_value/* isSequence */.wZ).reduce((marked, { marks }) => (0,hcl_marks/* withMarks */.T$)(marked, (0,hcl_marks/* influence */.Gu)(marks)), result);
        },
    },
};

;// CONCATENATED MODULE: ./src/hcl/functions/impure.js






/** A new value in each build, and at each place that calls it. */
function impure(parameters, optional = 0) {
    return {
        parameters,
        optional,
        reads: "raw",
        run(args, { name, range, scope }) {
            (0,hcl_budget/* spend */.Rf)(scope, range.start >> 8);
            // Counting the same calls before it names the place in a way that survives other edits to the file.
            const earlier = range.file.text.slice(0, range.start).split((0,source_range/* textOf */.b6)(range)).length;
            const site = (0,hcl_value/* string */.Yj)(`${scope.build}:${range.file.path.split("/").at(-1)}:${earlier}`);
            const result = (0,terms/* derived */.un)(name, [site, ...args], (0,describe/* callFormula */.Dj)(name, args), { type: "string", notNull: true });
            return (0,hcl_marks/* withMarks */.T$)(result, { inputs: new Set(["build"]), sensitive: false });
        },
    };
}
const IMPURE_FUNCTIONS = {
    uuid: impure([]),
    timestamp: impure([]),
    plantimestamp: impure([]),
    bcrypt: impure(["string", "number"], 1),
};

// EXTERNAL MODULE: ./src/hcl/sets.js
var sets = __webpack_require__(4916);
;// CONCATENATED MODULE: ./src/hcl/functions/lists.js











function asSequence(value) {
    return (0,hcl_value/* isSequence */.wZ)(value) ? value : (0,failure/* fail */.fJ)(`Expected a list, a set or a tuple, but this is ${(0,failure/* kindOf */.I)(value)}.`);
}
function asOrdered(value) {
    return value.kind === "list" || value.kind === "tuple"
        ? value
        : (0,failure/* fail */.fJ)(`Expected a list or a tuple, but this is ${(0,failure/* kindOf */.I)(value)}.`);
}
/** Other items in the same kind of sequence; a set becomes a list. */
function like(model, items) {
    return model.kind === "tuple" ? (0,hcl_value/* tuple */.PV)(items) : (0,hcl_value/* list */.p_)(items, asSequence(model).elementType);
}
function flatten(sequence) {
    const flat = [];
    const marks = [];
    const visit = (value) => {
        if ((0,hcl_value/* isSequence */.wZ)(value)) {
            marks.push((0,hcl_marks/* influence */.Gu)(value.marks));
            return itemsOf(value).every(visit);
        }
        (0,hcl_budget/* checkCount */.wE)(flat.push(value));
        if (value.kind !== "unknown" || value.term.partial)
            return true;
        const type = (0,unify/* typeOf */.QP)(value);
        return typeof type === "string" ? type !== "any" : type.kind === "map" || type.kind === "object";
    };
    return visit(asSequence(sequence)) ? (0,hcl_value/* tuple */.PV)(flat, (0,hcl_marks/* joinAll */.If)(marks)) : undefined;
}
const LIST_FUNCTIONS = {
    element: {
        parameters: ["any", "number"],
        reads: "shape",
        run([sequence, index]) {
            const { length } = asOrdered(sequence).items;
            if (length === 0)
                return (0,failure/* fail */.fJ)("The list is empty.");
            return getIndex(sequence, (0,functions_define/* integer */.nd)((((0,functions_define/* asInteger */.JU)(index) % length) + length) % length));
        },
    },
    slice: {
        parameters: ["any", "number", "number"],
        reads: "shape",
        run([sequence, from, to]) {
            const [start, end] = [(0,functions_define/* asInteger */.JU)(from), (0,functions_define/* asInteger */.JU)(to)];
            if (start < 0 || start > end || end > asOrdered(sequence).items.length)
                (0,failure/* fail */.fJ)("The indexes are out of range.");
            return like(sequence, itemsOf(sequence).slice(start, end));
        },
    },
    concat: {
        parameters: ["any"],
        rest: "any",
        reads: "shape",
        run(sequences) {
            const joined = (0,hcl_value/* tuple */.PV)(sequences.map(asOrdered).flatMap(itemsOf));
            const type = sequences.every(({ kind }) => kind === "list") ? (0,unify/* commonType */.cJ)(sequences) : undefined;
            return type ? (0,convert/* convert */.C)(joined, type) : joined;
        },
    },
    flatten: { parameters: ["any"], reads: "shape", run: ([sequence]) => flatten(sequence) },
    reverse: {
        parameters: ["any"],
        reads: "shape",
        run: ([sequence]) => like(sequence, itemsOf(asSequence(sequence)).toReversed()),
    },
    distinct: {
        parameters: [functions_define/* ANY_LIST */.OL],
        reads: "shape",
        run: ([items]) => ((0,hcl_value/* isWhollyKnown */.nH)(items) ? like(items, (0,sets/* distinct */.d)(itemsOf(items))) : undefined),
    },
    compact: {
        parameters: [functions_define/* STRINGS */.n5],
        returns: functions_define/* STRINGS */.n5,
        reads: "shape",
        run([strings]) {
            const items = itemsOf(strings);
            if (items.some((item) => item.kind === "unknown" && !(0,terms/* hasLiteralText */.Pt)(item)))
                return undefined;
            const isEmpty = (item) => item.kind === "null" || (item.kind === "string" && item.value === "");
            const kept = (0,hcl_value/* list */.p_)(items.filter((item) => !isEmpty(item)), "string");
            return (0,hcl_marks/* withMarks */.T$)(kept, (0,hcl_marks/* joinAll */.If)(items.filter(isEmpty).map(({ marks }) => (0,hcl_marks/* influence */.Gu)(marks))));
        },
    },
    chunklist: {
        parameters: [functions_define/* ANY_LIST */.OL, "number"],
        reads: "shape",
        run([sequence, given]) {
            const items = itemsOf(sequence);
            if ((0,functions_define/* asInteger */.JU)(given) < 0)
                (0,failure/* fail */.fJ)("The size cannot be negative.");
            const size = (0,functions_define/* asInteger */.JU)(given) || items.length || 1;
            const chunk = (_, at) => like(sequence, items.slice(at * size, (at + 1) * size));
            return (0,hcl_value/* list */.p_)(Array.from({ length: Math.ceil(items.length / size) }, chunk), (0,unify/* typeOf */.QP)(sequence));
        },
    },
    coalescelist: {
        parameters: ["any"],
        rest: "any",
        reads: "shape",
        run: (sequences) => sequences.map(asOrdered).find(({ items }) => items.length > 0) ?? (0,failure/* fail */.fJ)("Every list is empty."),
    },
    one: {
        parameters: ["any"],
        reads: "shape",
        run([sequence]) {
            const { items, kind, elementType = "any" } = asSequence(sequence);
            if (items.length < 2)
                return itemsOf(sequence)[0] ?? (0,convert/* convert */.C)(hcl_value/* NULL */.Cq, elementType);
            return kind === "set" && !(0,hcl_value/* isWhollyKnown */.nH)(sequence) ? undefined : (0,failure/* fail */.fJ)("There is more than one item.");
        },
    },
    matchkeys: {
        parameters: [functions_define/* ANY_LIST */.OL, functions_define/* ANY_LIST */.OL, functions_define/* ANY_LIST */.OL],
        run([values, keys, wanted]) {
            const type = (0,unify/* commonType */.cJ)([keys, wanted]) ?? (0,failure/* fail */.fJ)("The keys and the search set must have the same type.");
            const names = itemsOf((0,convert/* convert */.C)(keys, type)).map(describe/* fingerprint */.Rj);
            if (names.length !== asSequence(values).items.length)
                (0,failure/* fail */.fJ)("There must be as many keys as values.");
            const search = new Set(itemsOf((0,convert/* convert */.C)(wanted, type)).map(describe/* fingerprint */.Rj));
            return like(values, itemsOf(values).filter((_, at) => search.has(names[at] ?? "")));
        },
    },
};

;// CONCATENATED MODULE: ./src/hcl/functions/maps.js











function asMapping(value) {
    return (0,hcl_value/* isMapping */.pi)(value) ? value : (0,failure/* fail */.fJ)(`Expected a map or an object, but this is ${(0,failure/* kindOf */.I)(value)}.`);
}
const MAP_FUNCTIONS = {
    keys: {
        parameters: ["any"],
        reads: "shape",
        run([map]) {
            const keys = iterate(asMapping(map)).map(([key]) => key);
            return map.kind === "map" ? (0,hcl_value/* list */.p_)(keys, "string") : (0,hcl_value/* tuple */.PV)(keys);
        },
    },
    values: {
        parameters: ["any"],
        reads: "shape",
        run: ([map]) => (map.kind === "map" ? (0,hcl_value/* list */.p_)(itemsOf(map), map.elementType) : (0,hcl_value/* tuple */.PV)(itemsOf(asMapping(map)))),
    },
    lookup: {
        parameters: ["any", "string", "any"],
        optional: 1,
        nullableFrom: 2,
        reads: "raw",
        run(args) {
            const [map, key, given] = args;
            const fallback = given && map.kind === "map" ? (0,convert/* convert */.C)(given, map.elementType ?? "any") : given;
            if (key.kind === "string" && (0,terms/* knownEntries */.A7)(map)?.has(key.value))
                return getIndex(map, key);
            if (map.kind === "unknown" && map.term.attribute && key.kind === "string") {
                const item = getIndex(map, key);
                if ((0,terms/* isNotNull */.Pe)(item))
                    return item;
            }
            if (map.kind === "unknown" || key.kind === "unknown") {
                return args.length < 3 ? getIndex(map, key) : (0,terms/* derived */.un)("lookup", args, (0,describe/* callFormula */.Dj)("lookup", args));
            }
            asMapping(map);
            if (args.length < 3)
                return (0,failure/* fail */.fJ)(`There is no key ${(0,wording/* code */.aY)((0,describe/* showValue */.vp)(key))}, and no default.`);
            return (0,hcl_marks/* withMarks */.T$)(fallback, (0,hcl_marks/* joinMarks */.hq)((0,hcl_marks/* influence */.Gu)(map.marks), (0,hcl_marks/* influence */.Gu)(key.marks)));
        },
    },
    merge: {
        parameters: [],
        rest: "any",
        nullableFrom: 0,
        reads: "raw",
        run(maps) {
            for (const map of maps)
                if (map.kind !== "null" && map.kind !== "unknown")
                    asMapping(map);
            const merged = mergeMaps(maps);
            const [first = hcl_value/* NULL */.Cq] = maps;
            if (first.kind !== "map" || merged.kind !== "object")
                return merged;
            const type = (0,unify/* typeOf */.QP)(first);
            return maps.every((map) => (0,unify/* sameType */.n6)((0,unify/* typeOf */.QP)(map), type)) ? { ...first, ...merged, kind: "map" } : merged;
        },
    },
    zipmap: {
        parameters: [functions_define/* STRINGS */.n5, "any"],
        reads: "shape",
        run([names, values]) {
            if (!(0,hcl_value/* isSequence */.wZ)(values) || values.kind === "set")
                return (0,failure/* fail */.fJ)("The values must be a list or a tuple.");
            const [keys, items] = [itemsOf(names), itemsOf(values)];
            if (keys.length !== items.length)
                return (0,failure/* fail */.fJ)(`There are ${keys.length} keys but ${items.length} values.`);
            const zipped = buildObject(keys.map((key, at) => [key, items[at] ?? hcl_value/* NULL */.Cq]));
            if (values.kind === "tuple" || zipped.kind !== "object")
                return zipped;
            return { ...zipped, kind: "map", elementType: values.elementType };
        },
    },
    transpose: {
        parameters: [{ kind: "map", element: functions_define/* STRINGS */.n5 }],
        returns: { kind: "map", element: functions_define/* STRINGS */.n5 },
        run([map]) {
            const groups = new Map();
            for (const [key, items] of iterate(map)) {
                if (items.kind === "null")
                    (0,failure/* fail */.fJ)("The map cannot hold null.");
                for (const item of (0,functions_define/* asStrings */.P7)(items)) {
                    const group = groups.get(item) ?? [];
                    group.push((0,functions_define/* asString */.oJ)(key));
                    groups.set(item, group);
                }
            }
            const entries = new Map([...groups].map(([item, keys]) => [item, (0,functions_define/* texts */.Te)(keys)]));
            return { kind: "map", entries, elementType: functions_define/* STRINGS */.n5, marks: hcl_value/* NO_MARKS */.DE };
        },
    },
};

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/hcl/functions/network.js




function size(bits) {
    return 1n << BigInt(bits);
}
function parseNetwork(cidr) {
    const [, written = "", length] = /^([\da-f:.]{2,60})\/(\d+)$/i.exec(cidr) ?? [];
    // Terraform reads an octet with leading zeros as decimal.
    const address = written.includes(":") ? written : written.replace(/\b0+(?=\d)/g, "");
    const bits = (0,external_node_net_.isIPv4)(address) ? 32 : 128;
    const prefix = Number(length);
    if (!((0,external_node_net_.isIPv4)(address) || (0,external_node_net_.isIPv6)(address)) || prefix > bits)
        (0,failure/* fail */.fJ)("The text is not in CIDR notation.");
    const value = BigInt(`0x${bits === 32 ? hexOfIPv4(address) : hexOfIPv6(address)}`);
    return { start: value - (value % size(bits - prefix)), prefix, bits };
}
function hexOfIPv4(address) {
    return Buffer.from(address.split(".").map(Number)).toString("hex");
}
function hexOfIPv6(address) {
    const hexOf = (groups) => groups === ""
        ? ""
        : groups
            .split(":")
            .map((group) => (group.includes(".") ? hexOfIPv4(group) : group.padStart(4, "0")))
            .join("");
    const [head = "", tail = ""] = address.split("::").map(hexOf);
    return head + tail.padStart(32 - head.length, "0");
}
function showAddress(value, bits) {
    const hex = value.toString(16).padStart(bits / 4, "0");
    if (bits === 32)
        return Buffer.from(hex, "hex").join(".");
    // A URL's host is written in the same shortest form.
    return new URL(`http://[${hex.replace(/.{4}(?!$)/g, "$&:")}]`).hostname.slice(1, -1);
}
function asBigInteger(value) {
    return (0,number/* isWhole */.wP)((0,functions_define/* asNumber */.i)(value)) ? (0,number/* truncate */.xv)((0,functions_define/* asNumber */.i)(value)) : (0,failure/* fail */.fJ)("A whole number is required.");
}
function extended({ prefix, bits }, extra) {
    const length = prefix + (0,functions_define/* asInteger */.JU)(extra);
    return length >= prefix && length <= bits ? length : (0,failure/* fail */.fJ)(`The prefix cannot be extended to ${length} bits.`);
}
const NETWORK_FUNCTIONS = {
    cidrhost: {
        parameters: ["string", "number"],
        returns: "string",
        run([cidr, host]) {
            const { start, prefix, bits } = parseNetwork((0,functions_define/* asString */.oJ)(cidr));
            const [wanted, hosts] = [asBigInteger(host), size(bits - prefix)];
            if (wanted >= hosts || wanted < -hosts)
                (0,failure/* fail */.fJ)("The network has no such host.");
            return (0,functions_define/* text */.Qq)(showAddress(start + ((wanted + hosts) % hosts), bits));
        },
    },
    cidrnetmask: (0,functions_define/* onStrings */.eP)((cidr) => {
        const { prefix, bits } = parseNetwork(cidr);
        return bits === 32 ? showAddress(size(32) - size(32 - prefix), 32) : (0,failure/* fail */.fJ)("Only IPv4 has netmasks.");
    }),
    cidrsubnet: {
        parameters: ["string", "number", "number"],
        returns: "string",
        run([cidr, extra, index]) {
            const network = parseNetwork((0,functions_define/* asString */.oJ)(cidr));
            const [length, wanted] = [extended(network, extra), asBigInteger(index)];
            if (wanted < 0n || wanted >= size(length - network.prefix))
                (0,failure/* fail */.fJ)("The network has no such subnet.");
            return (0,functions_define/* text */.Qq)(`${showAddress(network.start + wanted * size(network.bits - length), network.bits)}/${length}`);
        },
    },
    cidrsubnets: {
        parameters: ["string"],
        rest: "number",
        returns: functions_define/* STRINGS */.n5,
        run([cidr, ...extras]) {
            const network = parseNetwork((0,functions_define/* asString */.oJ)(cidr));
            let free = network.start;
            const subnets = extras.map((extra) => {
                const length = extended(network, extra);
                if (length === network.prefix)
                    (0,failure/* fail */.fJ)("Each prefix must grow by at least one bit.");
                const step = size(network.bits - length);
                const start = ((free + step - 1n) / step) * step;
                free = start + step;
                if (free > network.start + size(network.bits - network.prefix))
                    (0,failure/* fail */.fJ)("The network has no room left.");
                return `${showAddress(start, network.bits)}/${length}`;
            });
            return (0,functions_define/* texts */.Te)(subnets);
        },
    },
};

;// CONCATENATED MODULE: ./src/hcl/functions/numbers.js









/** Terraform's own limit. */
const LONGEST_RANGE = 1_024;
function onNumber(compute) {
    return { parameters: ["number"], returns: "number", run: ([n]) => (0,number/* numberValue */.Vg)(compute((0,functions_define/* asNumber */.i)(n))) };
}
function onFloats(compute) {
    return {
        parameters: ["number", "number"],
        returns: "number",
        run: ([a, b]) => (0,number/* numberValue */.Vg)((0,number/* fromFloat */.Jk)(compute((0,number/* toJsNumber */.Ag)((0,functions_define/* asNumber */.i)(a)), (0,number/* toJsNumber */.Ag)((0,functions_define/* asNumber */.i)(b))))),
    };
}
function rounding(direction) {
    return onNumber((n) => ((0,number/* isWhole */.wP)(n) && n.mantissa !== 0n) || (0,number/* isInfinite */.Dh)(n)
        ? n
        : (0,number/* fromInteger */.Ro)((0,number/* truncate */.xv)(n) + (n.mantissa * direction > 0n ? direction : 0n), n.precision));
}
function extreme(direction) {
    const better = (best, n) => ((0,arithmetic/* compareNumbers */.S$)(n, best) === direction ? n : best);
    return {
        parameters: ["number"],
        rest: "number",
        returns: "number",
        run: (args) => (0,number/* numberValue */.Vg)(args.map(functions_define/* asNumber */.i).reduce(better)),
    };
}
function parseInteger(written, base) {
    if (base < 2 || base > 62)
        (0,failure/* fail */.fJ)("The base must be from 2 to 62.");
    if (written.length > limits/* LIMITS */.b.numberDigits)
        throw new errors/* LimitError */.oC(`A number has more than the limit of ${limits/* LIMITS */.b.numberDigits} digits.`);
    const [, sign, digits = (0,failure/* fail */.fJ)("The text is not a whole number.")] = /^([-+]?)([\dA-Za-z]+)$/.exec(written) ?? [];
    let total = 0n;
    for (const letter of digits) {
        const digit = Number.parseInt(letter, 36) + (base > 36 && /[A-Z]/.test(letter) ? 26 : 0);
        if (digit >= base)
            (0,failure/* fail */.fJ)(`The text is not a whole number in base ${base}.`);
        total = total * BigInt(base) + BigInt(digit);
    }
    return sign === "-" ? -total : total;
}
function range(given) {
    const zero = (0,number/* fromInteger */.Ro)(0);
    const [start = zero, end = zero, chosen] = given.length === 1 ? [zero, ...given] : given;
    const step = chosen ?? (0,number/* fromInteger */.Ro)((0,arithmetic/* compareNumbers */.S$)(end, start) < 0 ? -1 : 1);
    const direction = (0,arithmetic/* compareNumbers */.S$)(step, zero) || 1;
    if ((0,arithmetic/* compareNumbers */.S$)(start, end) === direction)
        (0,failure/* fail */.fJ)("The step leads away from the end.");
    const items = [];
    for (let n = start; (0,arithmetic/* compareNumbers */.S$)(end, n) === direction; n = (0,arithmetic/* add */.WQ)(n, step)) {
        if (items.push((0,number/* numberValue */.Vg)(n)) > LONGEST_RANGE)
            (0,failure/* fail */.fJ)(`It would make more than the limit of ${LONGEST_RANGE} numbers.`);
    }
    return (0,hcl_value/* list */.p_)(items, "number");
}
const NUMBER_FUNCTIONS = {
    abs: onNumber(arithmetic/* absolute */.ys),
    ceil: rounding(1n),
    floor: rounding(-1n),
    max: extreme(1),
    min: extreme(-1),
    log: onFloats((n, base) => Math.log(n) / Math.log(base)),
    pow: onFloats((n, power) => n ** power),
    signum: { parameters: ["number"], returns: "number", run: ([n]) => (0,functions_define/* integer */.nd)(Math.sign((0,functions_define/* asInteger */.JU)(n))) },
    parseint: {
        parameters: ["any", "number"],
        returns: "number",
        surcharge: (written) => Math.min(written.length, limits/* LIMITS */.b.numberDigits),
        run: ([written, base]) => (0,functions_define/* integer */.nd)(parseInteger(written.kind === "string" ? written.value : (0,failure/* fail */.fJ)("Expected a string."), (0,functions_define/* asInteger */.JU)(base))),
    },
    sum: {
        parameters: ["any"],
        returns: "number",
        run([numbers]) {
            const terms = asSequence(numbers).items.map((item) => (0,functions_define/* asNumber */.i)((0,convert/* required */.m)(item, "number")));
            return terms.length === 0 ? (0,failure/* fail */.fJ)("The list is empty.") : (0,number/* numberValue */.Vg)(terms.reduce(arithmetic/* add */.WQ));
        },
    },
    range: {
        parameters: ["number", "number", "number"],
        optional: 2,
        returns: { kind: "list", element: "number" },
        run: (args) => range(args.map(functions_define/* asNumber */.i)),
    },
};

;// CONCATENATED MODULE: ./src/hcl/functions/patterns.js







function compile(source, scope) {
    const pattern = compilePattern(source);
    (0,hcl_budget/* spend */.Rf)(scope, pattern.size);
    return pattern;
}
/** A string without groups, a tuple for unnamed ones, an object for named ones. */
function captured({ groups }, texts) {
    const [whole = hcl_value/* NULL */.Cq, ...parts] = texts.map((part) => (part === undefined ? { ...hcl_value/* NULL */.Cq, type: "string" } : (0,functions_define/* text */.Qq)(part)));
    if (groups.length === 0)
        return whole;
    if (groups.every((name) => name === undefined))
        return (0,hcl_value/* tuple */.PV)(parts);
    return (0,hcl_value/* object */.Ik)(groups.map((name, at) => [name ?? (0,failure/* fail */.fJ)("A pattern cannot mix named and unnamed groups."), parts[at] ?? hcl_value/* NULL */.Cq]));
}
function replacePattern(subject, pattern, replacement, scope) {
    // Literal text at every third place, then a group's name without or with braces.
    const pieces = replacement.split(/\$(\$|\w+)|\$\{(\w+)\}/);
    let result = "";
    let copied = 0;
    for (const { start, end, texts } of findMatches(pattern, subject, scope)) {
        (0,hcl_budget/* spend */.Rf)(scope, pieces.length >> 2);
        const expanded = pieces.map((piece, at) => {
            if (at % 3 === 0 || piece === undefined || piece === "$")
                return piece ?? "";
            return texts[/^(0|[1-9]\d*)$/.test(piece) ? Number(piece) : pattern.groups.indexOf(piece) + 1 || -1] ?? "";
        });
        result += subject.slice(copied, start) + (0,hcl_budget/* joinText */._V)(expanded);
        copied = end;
        (0,hcl_budget/* checkLength */.Nv)(result.length);
    }
    return result + subject.slice(copied);
}
function replacePlain(subject, part, replacement, scope) {
    (0,hcl_budget/* spend */.Rf)(scope, (0,hcl_budget/* costOfSearch */.HT)(subject, part));
    let growth = 0;
    const replace = () => {
        growth += replacement.length - part.length;
        (0,hcl_budget/* checkLength */.Nv)(subject.length + growth);
        (0,hcl_budget/* spend */.Rf)(scope, 1 / 4);
        return replacement;
    };
    return subject.replaceAll(part === "" ? /(?:)/gu : part, replace);
}
const PATTERN_FUNCTIONS = {
    regex: {
        parameters: ["string", "string"],
        run([source, subject], { scope }) {
            const pattern = compile((0,functions_define/* asString */.oJ)(source), scope);
            const [match] = findMatches(pattern, (0,functions_define/* asString */.oJ)(subject), scope);
            return match ? captured(pattern, match.texts) : (0,failure/* fail */.fJ)("The pattern does not match.");
        },
    },
    regexall: {
        parameters: ["string", "string"],
        run([source, subject], { scope }) {
            const pattern = compile((0,functions_define/* asString */.oJ)(source), scope);
            const elementType = (0,unify/* typeOf */.QP)(captured(pattern, ["", ...pattern.groups.map(() => "")]));
            const matches = [];
            for (const { texts } of findMatches(pattern, (0,functions_define/* asString */.oJ)(subject), scope)) {
                (0,hcl_budget/* checkCount */.wE)(matches.push(captured(pattern, texts)) * Math.max(1, pattern.groups.length));
            }
            return (0,hcl_value/* list */.p_)(matches, elementType);
        },
    },
    replace: {
        parameters: ["string", "string", "string"],
        returns: "string",
        run(args, { scope }) {
            const [subject = "", part = "", replacement = ""] = args.map(functions_define/* asString */.oJ);
            if (!/^\/.*\/$/s.test(part))
                return (0,functions_define/* text */.Qq)(replacePlain(subject, part, replacement, scope));
            return (0,functions_define/* text */.Qq)(replacePattern(subject, compile(part.slice(1, -1), scope), replacement, scope));
        },
    },
};

;// CONCATENATED MODULE: ./src/hcl/functions/queries.js











/** An answer about all of the arguments, which some unknown items may not affect. */
function query(parameters, returns, answer) {
    const run = ([first, second]) => (first.kind === "unknown" ? undefined : answer(first, second));
    const simplify = (args, call) => {
        const result = run(args, call);
        return (result &&
            (0,hcl_marks/* withMarks */.T$)(result, (0,hcl_marks/* computedMarks */.mw)(args, () => (0,describe/* callFormula */.Dj)(call.name, args))));
    };
    return { parameters, returns, run, simplify };
}
/** `alltrue` and `anytrue`: one item with the deciding truth settles the answer. */
function quantifier(deciding) {
    return query([{ kind: "list", element: "bool" }], "bool", (bools) => {
        const known = (0,hcl_value/* childrenOf */.LU)(bools).filter(({ kind }) => kind !== "unknown");
        if (known.some((item) => (item.kind === "bool" && item.value) === deciding))
            return (0,hcl_value/* bool */.lc)(deciding);
        return (0,hcl_value/* isWhollyKnown */.nH)(bools) ? (0,hcl_value/* bool */.lc)(!deciding) : undefined;
    });
}
function isEmpty(value) {
    return value.kind === "null" || (value.kind === "string" && value.value === "");
}
function isCertainlyFilled(value) {
    if (value.kind !== "unknown")
        return !isEmpty(value);
    return (0,terms/* hasLiteralText */.Pt)(value) || ((0,terms/* isNotNull */.Pe)(value) && (0,unify/* typeOf */.QP)(value) !== "string" && (0,unify/* typeOf */.QP)(value) !== "any");
}
const QUERY_FUNCTIONS = {
    length: {
        byCharacter: true,
        parameters: ["any"],
        returns: "number",
        reads: "raw",
        run([value]) {
            if (value.kind === "unknown")
                return undefined;
            const formula = value.marks.formula && (0,describe/* callFormula */.Dj)("length", [value]);
            const counted = (size) => (0,hcl_marks/* withMarks */.T$)((0,functions_define/* integer */.nd)(size), { ...value.marks, formula });
            if (value.kind === "string")
                return counted(characters(value.value).length);
            if ((0,hcl_value/* isMapping */.pi)(value))
                return counted(value.entries.size);
            if (!(0,hcl_value/* isSequence */.wZ)(value))
                return (0,failure/* fail */.fJ)(`Expected a string or a collection, but this is ${(0,failure/* kindOf */.I)(value)}.`);
            if (value.kind !== "set")
                return counted(value.items.length);
            // How many items a set has depends on which of them are equal.
            if (value.items.length > 1 && !(0,hcl_value/* isWhollyKnown */.nH)(value))
                return undefined;
            return (0,hcl_marks/* withMarks */.T$)(counted(value.items.length), (0,hcl_marks/* influence */.Gu)((0,hcl_marks/* deepMarks */.Fd)(value)));
        },
    },
    contains: query(["any", "any"], "bool", (sequence, wanted) => {
        const answers = new Set(asSequence(sequence).items.map((item) => compareValues(item, wanted)));
        return answers.has("same") || !answers.has("unknown") ? (0,hcl_value/* bool */.lc)(answers.has("same")) : undefined;
    }),
    index: query(["any", "any"], "number", (sequence, wanted) => {
        const answers = asOrdered(sequence).items.map((item) => compareValues(item, wanted));
        const at = answers.findIndex((answer) => answer !== "different");
        if (at === -1)
            return (0,failure/* fail */.fJ)("The list does not hold the value.");
        return answers[at] === "same" ? (0,functions_define/* integer */.nd)(at) : undefined;
    }),
    alltrue: quantifier(false),
    anytrue: quantifier(true),
    coalesce: {
        parameters: ["any"],
        rest: "any",
        nullableFrom: 0,
        reads: "raw",
        run(args) {
            const type = (0,unify/* commonType */.cJ)(args) ?? (0,failure/* fail */.fJ)("All arguments must have the same type.");
            const filled = args.findIndex(isCertainlyFilled);
            const considered = filled === -1 ? args : args.slice(0, filled + 1);
            const candidates = considered.filter((each) => !isEmpty(each)).map((each) => (0,convert/* convert */.C)(each, type));
            const first = candidates[0] ?? (0,failure/* fail */.fJ)("Every argument is null or empty.");
            const result = candidates.length === 1
                ? first
                : (0,terms/* derived */.un)("coalesce", candidates, (0,describe/* callFormula */.Dj)("coalesce", candidates), { type, notNull: true });
            return (0,hcl_marks/* withMarks */.T$)(result, (0,hcl_marks/* joinAll */.If)(considered.filter(isEmpty).map(({ marks }) => (0,hcl_marks/* influence */.Gu)(marks))));
        },
    },
};

;// CONCATENATED MODULE: ./src/hcl/functions/sets.js










function set(items, elementType) {
    return { kind: "set", items: (0,sets/* setItems */.j)(items), elementType, marks: hcl_value/* NO_MARKS */.DE };
}
function setOperation(combine) {
    return {
        parameters: [functions_define/* ANY_SET */.SL],
        rest: functions_define/* ANY_SET */.SL,
        reads: "shape",
        run(sets) {
            if (!sets.every(hcl_value/* isWhollyKnown */.nH))
                return undefined;
            const typed = sets.map(asSequence).filter(({ items, elementType }) => items.length > 0 || elementType !== "any");
            const type = typed.length === 0 ? functions_define/* ANY_SET */.SL : (0,unify/* commonType */.cJ)(typed);
            if (typeof type !== "object" || type.kind !== "set")
                return (0,failure/* fail */.fJ)("The sets must hold the same type.");
            return set(sets.map((each) => itemsOf((0,convert/* convert */.C)(each, type))).reduce(combine), type.element);
        },
    };
}
function filtering(keepShared) {
    return setOperation((left, right) => {
        const others = new Set(right.map(describe/* fingerprint */.Rj));
        return left.filter((item) => others.has((0,describe/* fingerprint */.Rj)(item)) === keepShared);
    });
}
const SET_FUNCTIONS = {
    setunion: setOperation((left, right) => [...left, ...right]),
    setintersection: filtering(true),
    setsubtract: { ...filtering(false), parameters: [functions_define/* ANY_SET */.SL, functions_define/* ANY_SET */.SL], rest: undefined },
    setproduct: {
        parameters: ["any", "any"],
        rest: "any",
        reads: "shape",
        run(args) {
            const factors = args.map((each) => asSequence((0,convert/* convert */.C)(asSequence(each), functions_define/* ANY_LIST */.OL)));
            const total = factors.reduce((product, { items }) => product * items.length, 1) || 0;
            (0,hcl_budget/* checkCount */.wE)(total * factors.length);
            let rows = total === 0 ? [] : [[]];
            for (const items of factors.map(itemsOf))
                rows = rows.flatMap((row) => items.map((item) => [...row, item]));
            const type = { kind: "tuple", elements: factors.map(({ elementType }) => elementType ?? "any") };
            return (args.some(({ kind }) => kind === "set") ? set : hcl_value/* list */.p_)(rows.map((row) => (0,hcl_value/* tuple */.PV)(row)), type);
        },
    },
};

;// CONCATENATED MODULE: ./src/hcl/functions/strings.js












/** Case changes letter by letter, so it can be applied to literal text and to each symbol apart. */
function caseChange(change) {
    return {
        ...(0,functions_define/* onStrings */.eP)((subject) => changeCase(subject, change)),
        byCharacter: true,
        simplify([subject], { name }) {
            if (subject.kind !== "unknown")
                return undefined;
            const parts = (0,terms/* splitSymbols */.MF)(subject.term.text).map((part) => (0,core_symbolic/* isSymbolic */.pE)(part) ? (0,core_symbolic/* symbol */.HR)(`${name}(${(0,core_symbolic/* symbolNames */.Pm)(part)[0]})`, `${name}(${part})`) : changeCase(part, change));
            const marks = (0,hcl_marks/* computedMarks */.mw)([subject], () => (0,describe/* callFormula */.Dj)(name, [subject]));
            return (0,hcl_value/* unknown */.L5)({ text: parts.join(""), type: "string", notNull: true, fallible: subject.term.fallible }, marks);
        },
    };
}
function title(subject) {
    return subject.replace(/(?<=^|[^\w\P{ASCII}]|\p{White_Space})\p{Ll}/gu, (letter) => {
        const capital = letter.toUpperCase();
        return capital.length === letter.length ? capital : letter;
    });
}
function substring(subject, offset, length) {
    const all = characters(subject);
    const start = offset < 0 ? Math.max(0, all.length + offset) : offset;
    const part = all.slice(start, length < 0 || (length === 0 && offset < 0) ? undefined : start + length);
    return typeof part === "string" ? part : part.join("");
}
const STRING_FUNCTIONS = {
    lower: caseChange((letters) => letters.toLowerCase()),
    upper: caseChange((letters) => letters.toUpperCase()),
    title: { ...(0,functions_define/* onStrings */.eP)(title), byCharacter: true },
    chomp: (0,functions_define/* onStrings */.eP)((subject) => trimWhile(subject, () => false, (letter) => letter === "\n" || letter === "\r")),
    trimspace: (0,functions_define/* onStrings */.eP)((subject) => trimWhile(subject, isSpace)),
    trim: (0,functions_define/* onStrings */.eP)((subject, cut) => {
        const letters = new Set(cut);
        return trimWhile(subject, (letter) => letters.has(letter));
    }),
    trimprefix: (0,functions_define/* onStrings */.eP)((subject, prefix) => (subject.startsWith(prefix) ? subject.slice(prefix.length) : subject)),
    trimsuffix: (0,functions_define/* onStrings */.eP)((subject, suffix) => subject.endsWith(suffix) ? subject.slice(0, subject.length - suffix.length) : subject),
    strrev: { ...(0,functions_define/* onStrings */.eP)((subject) => [...characters(subject)].reverse().join("")), byCharacter: true },
    startswith: (0,functions_define/* stringTest */.m0)((subject, prefix) => subject.startsWith(prefix)),
    endswith: (0,functions_define/* stringTest */.m0)((subject, suffix) => subject.endsWith(suffix)),
    strcontains: { ...(0,functions_define/* stringTest */.m0)((subject, part) => subject.includes(part)), surcharge: hcl_budget/* costOfSearch */.HT },
    substr: {
        byCharacter: true,
        parameters: ["string", "number", "number"],
        returns: "string",
        run: ([subject, offset, length]) => (0,functions_define/* text */.Qq)(substring((0,functions_define/* asString */.oJ)(subject), (0,functions_define/* asInteger */.JU)(offset), (0,functions_define/* asInteger */.JU)(length))),
    },
    indent: {
        parameters: ["number", "string"],
        returns: "string",
        run([spaces, subject]) {
            const width = (0,functions_define/* asInteger */.JU)(spaces);
            if (width < 0)
                (0,failure/* fail */.fJ)("The number of spaces cannot be negative.");
            (0,hcl_budget/* checkLength */.Nv)(width);
            return (0,functions_define/* text */.Qq)((0,hcl_budget/* joinText */._V)((0,functions_define/* asString */.oJ)(subject).split("\n"), `\n${" ".repeat(width)}`));
        },
    },
    split: {
        parameters: ["string", "string"],
        returns: functions_define/* STRINGS */.n5,
        surcharge: (separator, subject) => (0,hcl_budget/* costOfSearch */.HT)(subject, separator),
        run: ([separator, subject]) => (0,functions_define/* texts */.Te)(splitText((0,functions_define/* asString */.oJ)(subject), (0,functions_define/* asString */.oJ)(separator))),
    },
    join: {
        parameters: ["string", functions_define/* STRINGS */.n5],
        rest: functions_define/* STRINGS */.n5,
        returns: "string",
        reads: "raw",
        run([separator, ...lists]) {
            if (lists.some(({ kind }) => kind === "unknown"))
                return undefined;
            const parts = lists.flatMap(itemsOf).flatMap((item, at) => (at === 0 ? [item] : [separator, item]));
            return (0,hcl_marks/* withMarks */.T$)((0,hcl_text/* concatenate */.u1)(parts), (0,hcl_marks/* joinAll */.If)(lists.map(({ marks }) => (0,hcl_marks/* influence */.Gu)(marks))));
        },
    },
    sort: {
        parameters: [functions_define/* STRINGS */.n5],
        returns: functions_define/* STRINGS */.n5,
        reads: "shape",
        run([strings]) {
            if (!(0,hcl_value/* isWhollyKnown */.nH)(strings))
                return undefined;
            const keyed = itemsOf(strings).map((item) => ({ item, key: (0,functions_define/* asString */.oJ)(item) }));
            return (0,hcl_value/* list */.p_)(keyed.sort((a, b) => (0,order/* compareStrings */.K)(a.key, b.key)).map(({ item }) => item), "string");
        },
    },
};

;// CONCATENATED MODULE: ./src/hcl/functions/time.js


const SECOND = 1000000000n;
const UNITS = {
    ns: 1n,
    us: 1000n,
    µs: 1000n,
    μs: 1000n,
    ms: 1000000n,
    s: SECOND,
    m: 60n * SECOND,
    h: 3600n * SECOND,
};
const TIMESTAMP = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(?:Z|([-+])([01]\d|2[0-3]):([0-5]\d))$/;
const DURATION_PART = /(\d{0,20})(?:\.(\d{0,30}))?(ns|us|µs|μs|ms|s|m|h)/gy;
function parseTime(written) {
    const [, local = "none", fraction = "", sign = "+", hours = 0, minutes = 0] = TIMESTAMP.exec(written) ?? [];
    const date = new Date(`${local}Z`);
    if (!date.toJSON()?.startsWith(local))
        (0,failure/* fail */.fJ)("The text is not an RFC 3339 timestamp.");
    const nanoseconds = BigInt(date.getTime()) * 1000000n + BigInt(fraction.slice(0, 9).padEnd(9, "0"));
    return { nanoseconds, offset: (Number(hours) * 60 + Number(minutes)) * (sign === "-" ? -1 : 1) };
}
function parseDuration(written) {
    const unsigned = written.replace(/^[-+]/, "");
    let [total, read] = [0n, 0];
    for (const [part, whole = "", fraction = "", unit = ""] of unsigned.matchAll(DURATION_PART)) {
        if (whole + fraction === "")
            break;
        total += (BigInt(whole + fraction) * (UNITS[unit] ?? 0n)) / 10n ** BigInt(fraction.length);
        read += part.length;
    }
    if (unsigned !== "0" && (read === 0 || read < unsigned.length || total >= 2n ** 63n))
        (0,failure/* fail */.fJ)("The text is not a duration.");
    return written.startsWith("-") ? -total : total;
}
function time_fieldsOf({ nanoseconds, offset }) {
    const date = new Date(Number((nanoseconds - (((nanoseconds % SECOND) + SECOND) % SECOND)) / 1000000n));
    const two = (n) => String(n).padStart(2, "0");
    const months = "January February March April May June July August September October November December".split(" ");
    const days = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
    const [month = "", day = "", hour] = [months[date.getUTCMonth()], days[date.getUTCDay()], date.getUTCHours()];
    const zone = `${offset < 0 ? "-" : "+"}${two(Math.floor(Math.abs(offset) / 60))}:${two(Math.abs(offset) % 60)}`;
    const numbers = {
        M: date.getUTCMonth() + 1,
        D: date.getUTCDate(),
        h: hour,
        H: hour % 12 || 12,
        m: date.getUTCMinutes(),
        s: date.getUTCSeconds(),
    };
    return new Map([
        ...Object.entries(numbers).flatMap(([letter, n]) => [
            [letter, String(n)],
            [letter + letter, two(n)],
        ]),
        ...Object.entries({
            YYYY: String(date.getUTCFullYear()).padStart(4, "0"),
            YY: two(date.getUTCFullYear() % 100),
            MMMM: month,
            MMM: month.slice(0, 3),
            EEEE: day,
            EEE: day.slice(0, 3),
            AA: hour < 12 ? "AM" : "PM",
            aa: hour < 12 ? "am" : "pm",
            ZZZZZ: zone,
            ZZZZ: zone.replace(":", ""),
            ZZZ: offset === 0 ? "UTC" : zone.replace(":", ""),
            Z: offset === 0 ? "Z" : zone,
        }),
    ]);
}
function formatTime(format, time) {
    const fields = time_fieldsOf(time);
    return format.replace(/''|'((?:[^']|''){1,1000})'|'|([A-Za-z])\2{0,9}/g, (token, quoted) => {
        if (token === "''")
            return "'";
        return (quoted?.replaceAll("''", "'") ?? fields.get(token) ?? (0,failure/* fail */.fJ)("The format has an unknown field or an open quote."));
    });
}
const TIME_FUNCTIONS = {
    formatdate: {
        ...(0,functions_define/* onStrings */.eP)((format, written) => formatTime(format, parseTime(written))),
        surcharge: (format) => format.length * 2,
    },
    timeadd: (0,functions_define/* onStrings */.eP)((written, duration) => {
        const { nanoseconds, offset } = parseTime(written);
        return formatTime("YYYY-MM-DD'T'hh:mm:ssZ", { nanoseconds: nanoseconds + parseDuration(duration), offset });
    }),
    timecmp: {
        parameters: ["string", "string"],
        returns: "number",
        run(args) {
            const times = args.map((each) => parseTime((0,functions_define/* asString */.oJ)(each)));
            const [a = 0n, b = 0n] = times.map(({ nanoseconds, offset }) => nanoseconds - BigInt(offset) * 60n * SECOND);
            return (0,functions_define/* integer */.nd)(Math.sign(Number(a - b)));
        },
    },
};

;// CONCATENATED MODULE: ./src/hcl/functions/table.js

















/** A template's text may call any function. */
const MAY_READ_YAML = ["yamldecode", "templatefile", "templatestring"];
/** `called` holds the names of the functions that the configuration calls. The YAML parser loads only if needed. */
async function loadFunctions(called) {
    const readsYaml = MAY_READ_YAML.some((name) => called.has(name) || called.has(`core::${name}`));
    return tableWith(readsYaml ? (await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(454)]).then(__webpack_require__.bind(__webpack_require__, 3454))).decodeYaml : notLoaded);
}
const tableWith = (0,memo/* memoized */.x)((decodeYaml) => new Map(Object.entries({
    ...BYTE_FUNCTIONS,
    ...CONVERSION_FUNCTIONS,
    ...DOCUMENT_FUNCTIONS,
    ...FILE_FUNCTIONS,
    ...FORMAT_FUNCTIONS,
    ...IMPURE_FUNCTIONS,
    ...LIST_FUNCTIONS,
    ...MAP_FUNCTIONS,
    ...NETWORK_FUNCTIONS,
    ...NUMBER_FUNCTIONS,
    ...PATH_FUNCTIONS,
    ...PATTERN_FUNCTIONS,
    ...QUERY_FUNCTIONS,
    ...SET_FUNCTIONS,
    ...STRING_FUNCTIONS,
    ...TIME_FUNCTIONS,
    yamldecode: decoder(decodeYaml, costOfYaml),
})));
/** The parser's time and memory follow the number of nodes, which punctuation gives away in advance. */
function costOfYaml(source) {
    return source.length / 4 + (source.length - source.replace(/[-:,?[{\n]+/g, "").length) * 10;
}
function notLoaded() {
    throw new Error("loadFunctions was not told that yamldecode is called.");
}

;// CONCATENATED MODULE: ./src/render/terraform/files.js



/** Terraform reads relative paths from the root module's directory, whichever module names them. */
function filesFrom(tree, root) {
    const locate = (path) => {
        const inside = path.startsWith("~") ? undefined : (0,paths/* resolveInside */.LI)(root, path);
        if (inside === undefined)
            throw new errors/* SourceError */.c8(`The path ${(0,wording/* code */.aY)(path)} is outside the repository.`);
        return inside;
    };
    return {
        bytes: (path) => tree.bytes(locate(path)),
        source: (path) => tree.source(locate(path)),
        below(path) {
            const directory = locate(path);
            return tree.filesBelow(directory).map((file) => (directory === "." ? file : file.slice(directory.length + 1)));
        },
    };
}

;// CONCATENATED MODULE: ./src/render/terraform/load.js









const LABEL_COUNTS = new Map([
    ...["resource", "data", "ephemeral", "action"].map((type) => [type, 2]),
    ...["variable", "output", "module", "provider", "check"].map((type) => [type, 1]),
    ...["locals", "terraform", "moved", "removed", "import"].map((type) => [type, 0]),
]);
const OVERRIDE_FILE = /(^|[/_])override\.(tf|tofu)(\.json)?$/;
/** Reads a directory and the local modules that it calls. What cannot be read is noted in `faults` and left out. */
function loadModule(tree, directory, faults) {
    return load({ tree, faults, loaded: new Map(), parts: 0 }, directory, []);
}
function load(loader, directory, callers) {
    const { tree, faults } = loader;
    const declared = new Declarations(faults);
    const paths = (0,terraform_files/* configFilesIn */.HZ)(tree, directory);
    tree.prefetch(paths);
    for (const overrides of [false, true]) {
        for (const path of paths.filter((each) => OVERRIDE_FILE.test(each) === overrides)) {
            if (loader.parts > limits/* LIMITS */.b.templateParts)
                break;
            const body = faults.attempt(() => readFile(loader, path), { path, spoilsAll: overrides });
            if (body)
                declared.addFile(body, overrides);
        }
    }
    const calls = new Map();
    for (const [name, declaration] of declared.calls) {
        const call = faults.attempt(() => loadCall(loader, declaration, [...callers, directory]));
        if (call)
            calls.set(name, call);
    }
    const { variables, locals, outputs, resources, blocks } = declared;
    return { directory, variables, locals, outputs, resources, blocks, calls };
}
function readFile(loader, path) {
    const source = loader.tree.source(path);
    if (!source)
        return undefined;
    const body = (0,terraform_files/* parseConfigFile */.me)(source);
    loader.parts += body.parts ?? 0;
    if (loader.parts > limits/* LIMITS */.b.templateParts) {
        throw new errors/* LimitError */.oC(`The template's files have more than the limit of ${limits/* LIMITS */.b.templateParts} blocks, arguments and values.`);
    }
    return (0,json_syntax/* withBlocks */.hn)(body, (name) => LABEL_COUNTS.get(name));
}
function loadCall(loader, declaration, callers) {
    const argument = (0,config/* argumentOf */.Nf)(declaration, "source");
    if (!argument)
        throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(declaration.name)} has no \`source\`.`, declaration.range);
    const expression = (0,json_syntax/* literally */.Dk)(argument.expression, argument.body);
    // OpenTofu and newer Terraform allow variables here. Such a module is as unknown as a remote one.
    if (expression.kind !== "string")
        return { ...declaration, source: "", module: undefined };
    const source = expression.value;
    if (!/^(\.\.?([/\\]|$)|\/)/.test(source))
        return { ...declaration, source, module: undefined };
    const directory = (0,paths/* resolveInside */.LI)(callers.at(-1) ?? ".", source.replaceAll("\\", "/"));
    const refuse = (why) => new errors/* SourceError */.c8(`The module ${(0,wording/* code */.aY)(source)} ${why}.`, expression.range);
    if (directory === undefined)
        throw refuse("is outside the repository");
    if (callers.includes(directory))
        throw refuse("calls itself");
    if (callers.length > limits/* LIMITS */.b.moduleDepth) {
        throw new errors/* LimitError */.oC(`Modules are nested more than ${limits/* LIMITS */.b.moduleDepth} deep.`, expression.range);
    }
    const module = loader.loaded.get(directory) ?? load(loader, directory, callers);
    loader.loaded.set(directory, module);
    if (loader.tree.filesIn(directory).length === 0 && loader.tree.filesBelow(directory).length === 0) {
        throw refuse("does not exist");
    }
    return { ...declaration, source, module };
}
/** Collects the blocks of one module's files. */
class Declarations {
    variables = new Map();
    locals = new Map();
    outputs = new Map();
    resources = new Map();
    calls = new Map();
    blocks = [];
    faults;
    constructor(faults) {
        this.faults = faults;
    }
    addFile(body, overrides) {
        for (const { name, range } of body.attributes) {
            this.faults.add(new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(name)} must be inside a block, such as \`locals\`.`, range));
        }
        for (const block of body.blocks)
            this.faults.attempt(() => this.addBlock(block, overrides));
    }
    addBlock(block, overrides) {
        const { type, labels, range, body } = block;
        const expected = LABEL_COUNTS.get(type);
        if (expected === undefined) {
            throw new errors/* SourceError */.c8(`There is no block type ${(0,wording/* code */.aY)(type)}.${(0,suggest/* didYouMean */.a)(type, LABEL_COUNTS.keys())}`, range);
        }
        if (labels.length !== expected)
            throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(type)} takes ${(0,wording/* count */.U9)(expected, "label")}.`, range);
        const [label = ""] = labels;
        const name = [...(type === "resource" ? [] : [type]), ...labels].join(".");
        const declaration = { name, range, bodies: [body] };
        const declare = (into, key, added) => {
            const earlier = into.get(key);
            requireFirst(name, range, earlier, overrides);
            into.set(key, earlier ? { ...earlier, bodies: [...earlier.bodies, body] } : added);
        };
        if (type === "variable")
            declare(this.variables, label, declaration);
        else if (type === "output")
            declare(this.outputs, label, declaration);
        else if (type === "module")
            declare(this.calls, name, declaration);
        else if (type === "resource" || type === "data" || type === "ephemeral") {
            declare(this.resources, name, { ...declaration, mode: type, type: label });
        }
        else if (type === "locals")
            this.addLocals(body, overrides);
        else
            this.blocks.push(block);
    }
    addLocals(body, overrides) {
        const [stray] = body.blocks;
        if (stray)
            throw new errors/* SourceError */.c8(`\`locals\` holds no blocks. Write ${(0,wording/* code */.aY)(`${stray.type} = {`)}.`, stray.range);
        for (const attribute of body.attributes) {
            this.faults.attempt(() => {
                requireFirst(`local.${attribute.name}`, attribute.range, this.locals.get(attribute.name), overrides);
                this.locals.set(attribute.name, attribute);
            });
        }
    }
}
function requireFirst(name, range, earlier, overrides) {
    if (overrides && !earlier)
        throw new errors/* SourceError */.c8(`There is no ${(0,wording/* code */.aY)(name)} to override.`, range);
    if (!overrides && earlier) {
        const place = `${earlier.range.file.path}:${(0,source_range/* positionOf */.df)(earlier.range).line}`;
        throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(name)} is already declared at ${(0,wording/* code */.aY)(place)}.`, range);
    }
}

;// CONCATENATED MODULE: ./src/render/terraform/provider/schema.js
let loaded;
function loadProvider() {
    loaded ??= __webpack_require__.e(/* import() */ 996).then(__webpack_require__.t.bind(__webpack_require__, 996, 17)).then((table) => providerOver(table.default));
    return loaded;
}
function providerOver(table) {
    const schemas = new Map();
    const schemaAt = (index) => {
        const known = schemas.get(index);
        if (known)
            return known;
        const { attributes = {}, blocks = {} } = table.blocks[index] ?? {};
        const nested = Object.entries(blocks).map(([name, entry]) => [name, { ...entry, schema: () => schemaAt(entry.block) }]);
        const schema = { attributes: new Map(Object.entries(attributes)), blocks: new Map(nested) };
        schemas.set(index, schema);
        return schema;
    };
    const entries = new Map(Object.entries(table.resources));
    return {
        version: table.versions.provider,
        types: () => [...entries.keys()],
        resource(type) {
            const entry = entries.get(type);
            return entry?.object && { object: entry.object, block: schemaAt(entry.block) };
        },
        block(type) {
            const entry = entries.get(type);
            return entry && schemaAt(entry.block);
        },
    };
}

;// CONCATENATED MODULE: ./src/render/terraform/static-check.js







const CALL_SETTINGS = new Set(["source", "version", "count", "for_each", "depends_on", "providers"]);
/** Finds what Terraform refuses before it evaluates anything, also in blocks that feed no Kubernetes object. */
function checkStatically(root, faults) {
    for (const module of (0,config/* modulesIn */.Dd)(root)) {
        const edges = new Map();
        for (const { expression, bound, owner } of (0,expressions/* usesIn */.c)(module)) {
            for (const reference of (0,references/* referencesIn */.ii)(expression).filter(({ names }) => !bound.has(names[0]))) {
                const referent = faults.attempt(() => checked(referentOf(module, reference), reference));
                if (!referent || owner === undefined)
                    continue;
                if (!edges.has(owner))
                    edges.set(owner, []);
                edges.get(owner)?.push({ to: referent.name, range: reference.range });
            }
        }
        faults.attempt(() => refuseCycles(edges));
        for (const call of module.calls.values())
            faults.attempt(() => checkInputs(call));
        for (const declaration of [...module.resources.values(), ...module.calls.values()]) {
            const forEach = (0,config/* argumentOf */.Nf)(declaration, "count") && (0,config/* argumentOf */.Nf)(declaration, "for_each");
            if (forEach)
                faults.add(new errors/* SourceError */.c8("A block cannot have both `count` and `for_each`.", forEach.range));
        }
    }
}
function checked(referent, { names, range }) {
    const member = names[referent.used];
    if (member === undefined || (referent.kind !== "call" && referent.kind !== "resource"))
        return referent;
    const declaration = referent.kind === "call" ? referent.call : referent.resource;
    if ((0,config/* argumentOf */.Nf)(declaration, "for_each"))
        return referent;
    const isCounted = (0,config/* argumentOf */.Nf)(declaration, "count") !== undefined;
    if (isCounted && referent.kind === "resource") {
        const indexed = (0,wording/* code */.aY)(`${referent.name}[0].${member}`);
        throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(referent.name)} has \`count\`, so it needs an index: ${indexed}.`, range);
    }
    const outputs = referent.kind === "call" && !isCounted ? referent.call.module?.outputs : undefined;
    if (outputs && !outputs.has(member)) {
        const hint = (0,suggest/* didYouMean */.a)(member, outputs.keys());
        throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(referent.name)} has no output ${(0,wording/* code */.aY)(member)}.${hint}`, range);
    }
    return referent;
}
function checkInputs(call) {
    if (!call.module)
        return;
    const { variables } = call.module;
    const { attributes } = (0,config/* contentOf */.$E)(call.bodies);
    for (const { name, range } of attributes.values()) {
        if (CALL_SETTINGS.has(name) || variables.has(name))
            continue;
        throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(call.name)} has no variable ${(0,wording/* code */.aY)(name)}.${(0,suggest/* didYouMean */.a)(name, variables.keys())}`, range);
    }
    for (const [name, variable] of variables) {
        if (attributes.has(name) || (0,config/* argumentOf */.Nf)(variable, "default"))
            continue;
        throw new errors/* SourceError */.c8(`${(0,wording/* code */.aY)(call.name)} needs a value for ${(0,wording/* code */.aY)(name)}.`, call.range);
    }
}
/** Depth first, with a stack of its own, since a chain of locals may be very long. */
function refuseCycles(edges) {
    const finished = new Set();
    for (const start of edges.keys()) {
        const open = new Set([start]);
        const stack = [{ name: start, next: 0 }];
        for (let top = stack.at(-1); top; top = stack.at(-1)) {
            const edge = finished.has(top.name) ? undefined : edges.get(top.name)?.[top.next++];
            if (!edge) {
                finished.add(top.name);
                open.delete(top.name);
                stack.pop();
            }
            else if (open.has(edge.to)) {
                const names = stack.map(({ name }) => name);
                const circle = [...names.slice(names.indexOf(edge.to)), edge.to];
                throw new errors/* SourceError */.c8(`These refer to each other in a cycle: ${(0,wording/* code */.aY)(circle.join(" → "))}.`, edge.range);
            }
            else {
                open.add(edge.to);
                stack.push({ name: edge.to, next: 0 });
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/render/terraform/template.js











async function loadTemplate(tree, directory, settings) {
    const faults = new Faults();
    const root = loadModule(tree, directory, faults);
    const tfvars = readTfvars(tree, directory, faults);
    const isWhole = faults.problems.length === 0;
    // Whatever an unreadable file declares would be reported as undeclared.
    if (isWhole)
        faults.attempt(() => checkStatically(root, faults));
    const modules = (0,config/* modulesIn */.Dd)(root);
    const resources = modules.flatMap((module) => [...module.resources.values()]);
    const uses = faults.attempt(() => modules.flatMap(expressions/* usesIn */.c)) ?? [];
    const called = new Set(uses.flatMap(({ expression }) => (0,references/* callsIn */.Tz)(expression)).map(({ name }) => name));
    if (resources.some(({ type, bodies }) => type === "kubectl_manifest" || bodies.some((body) => body.json))) {
        called.add("yamldecode");
    }
    return {
        root,
        resources,
        tfvars,
        settings,
        faults,
        isWhole,
        refactoring: readRefactoring(root, faults),
        isCoder: resources.some(({ type }) => template_CODER_TYPES.has(type)),
        files: filesFrom(tree, directory),
        functions: await loadFunctions(called),
        provider: await loadProvider(),
    };
}
/** Other `coder_` types also appear in Terraform that merely administers a Coder server. */
const template_CODER_TYPES = new Set(["coder_agent", "coder_workspace", "coder_workspace_owner", "coder_parameter"]);

// EXTERNAL MODULE: ./src/source/recording.js
var recording = __webpack_require__(8388);
// EXTERNAL MODULE: ./src/plan/notes.js
var notes = __webpack_require__(5608);
// EXTERNAL MODULE: ./src/plan/plan.js
var plan_plan = __webpack_require__(7814);
;// CONCATENATED MODULE: ./src/plan/terraform/agents.js





/** These only hand the token on, so they do not show that an agent runs elsewhere. */
const PASSES_ON = /^(local\.|data\.|coder_|kubernetes_|kubectl_|envbuilder_)/;
function agentsOf({ evaluation }) {
    const instances = evaluation.instancesOf((each) => "type" in each && each.type === "coder_agent");
    const agents = instances.map((instance) => {
        const address = (0,terraform_address/* showAddress */.mC)((0,terraform_address/* withoutKeys */.Pe)(instance.address));
        return {
            address,
            location: instance.declaration.range,
            inputs: { token: agentInput(address, "token"), init_script: agentInput(address, "init_script") },
            usedElsewhere: usedElsewhere(instance.module.module).has(instance.declaration.name),
        };
    });
    return [...new Map(agents.map((agent) => [agent.address, agent])).values()];
}
/** The agents whose token or script another provider's resource refers to, directly or through locals and data. */
const usedElsewhere = (0,memo/* memoized */.x)((module) => {
    const uses = (0,expressions/* usesIn */.c)(module);
    const agents = new Set();
    const reached = new Set([...module.resources.keys()].filter((name) => !PASSES_ON.test(name)));
    for (const name of reached) {
        for (const { names } of uses
            .filter(({ owner }) => owner === name)
            .flatMap(({ expression }) => (0,references/* referencesIn */.ii)(expression))) {
            const target = names.slice(0, names[0] === "data" ? 3 : 2).join(".");
            if (names[0] === "coder_agent" && names[2] !== "id")
                agents.add(target);
            else if (names[0] === "local" || names[0] === "data")
                reached.add(target);
        }
    }
    return agents;
});

// EXTERNAL MODULE: ./src/kube/manifest.js
var kube_manifest = __webpack_require__(8226);
// EXTERNAL MODULE: ./src/plan/consequences.js
var consequences = __webpack_require__(191);
// EXTERNAL MODULE: ./src/plan/identity.js
var plan_identity = __webpack_require__(9739);
// EXTERNAL MODULE: ./src/kube/workloads.js
var workloads = __webpack_require__(669);
// EXTERNAL MODULE: ./src/kube/one-per-field.js
var one_per_field = __webpack_require__(7952);
// EXTERNAL MODULE: ./src/kube/update-rules.js + 4 modules
var update_rules = __webpack_require__(6284);
// EXTERNAL MODULE: ./src/kube/validate.js + 11 modules
var validate = __webpack_require__(4354);
;// CONCATENATED MODULE: ./src/plan/terraform/admission.js







const defects = new WeakMap();
/** Why the provider or the API server would not take the object even as a new one. */
function defectsOf(object, { api }) {
    const find = () => {
        if (object.isMalformed)
            return [];
        if (api && isRaw(object))
            return api.create(object.manifest).violations;
        // The API model knows only today's Ingress, which has other fields.
        const isRetired = (0,kube_manifest/* kindOf */.I)(object.manifest) === "Ingress" && (0,kube_manifest/* apiVersionOf */.uO)(object.manifest).includes("beta");
        return (0,validate/* validateObject */.Q)(object.manifest).filter((each) => isRetired ? each.path[0] === "metadata" : !restsOnDoubt(each, object));
    };
    const found = defects.get(object) ?? (0,one_per_field/* onePerField */.K)([...object.violations, ...find()]).filter(({ uncertain }) => !uncertain);
    defects.set(object, found);
    return found;
}
/** Blocks that may not be there are often alternatives, so neither their content nor a clash with them is certain. */
function restsOnDoubt({ type, path }, { doubtful }) {
    if (type === "label" || type === "selector-mismatch")
        return false;
    const isSibling = (block) => typeof block.at(-1) === "string" && path.length === block.length && (0,core_json/* startsWith */.w1)(path, block.slice(0, -1));
    return doubtful.some((block) => (0,core_json/* startsWith */.w1)(path, block) || isSibling(block));
}
/** What comes of sending these fields to the existing object. */
function patch(before, after, sent, server) {
    if (sent.length === 0)
        return { refusals: [], restartsPods: false };
    const { live, stored, violations } = merge(before, after, server);
    const isSent = (path) => sent.some((field) => (0,core_json/* overlap */.EF)(field.path, path));
    const known = defectsOf(after, server);
    const isNews = (violation) => !known.some(({ path }) => (0,core_json/* overlap */.EF)(path, violation.path));
    return {
        refusals: violations.filter((violation) => isNews(violation) && (isRaw(after) || isSent(violation.path))),
        restartsPods: (isSent(["spec", "template"]) || isSent(["spec", "containers"])) && (0,workloads/* restartsPods */.Js)(live, stored),
    };
}
function merge(before, after, { api, context }) {
    const [live, stored] = [before.manifest, after.manifest];
    if (!api || !isRaw(after))
        return { live, stored, violations: (0,update_rules/* validateUpdate */.E)(live, stored, context) };
    const { declaration } = after.instance;
    const isClientSide = declaration.name.startsWith("kubectl_") && !(0,config/* flagOf */.iP)(declaration, "server_side_apply");
    return api.apply(live, stored, isClientSide ? "client" : "server", context);
}
function isRaw({ instance }) {
    return instance.type.kind === undefined;
}

;// CONCATENATED MODULE: ./src/plan/terraform/presence.js
/** Empty if the instance certainly exists; otherwise equal for instances that exist under the same condition. */
function presenceOf({ expansions }) {
    return expansions.map(({ unknown }) => unknown ?? "").join("");
}
/** The nearest `count` or `for_each` above an instance. */
function presence_conditionOf({ expansions }) {
    return expansions.findLast(({ range }) => range)?.range;
}

;// CONCATENATED MODULE: ./src/plan/terraform/kept.js











/** What happens to an object that head declares. */
function changeTo(after, before, around) {
    const start = {
        ...(0,consequences/* untouched */.sF)(before, after),
        defects: defectsOf(after, around),
        failsPlan: after.isMalformed || after.violations.length > 0,
        condition: presence_conditionOf(after.instance),
    };
    if (!before)
        return created(start, after);
    const moved = after.instance.moved()?.declaration;
    if (moved && typeName(moved.name) !== typeName(after.instance.declaration.name)) {
        return blocked(start, "move-across-types");
    }
    const fields = kept_fieldsOf(before, after, around);
    const { trigger, action } = after.instance.applied();
    const replacing = fields.filter(({ effect }) => effect === "replace");
    const change = { ...start, fields, trigger };
    if ((trigger && action === "replace") || replacing.some(({ certain }) => certain))
        return replaced(change, before, after, around);
    if (trigger || replacing.length > 0)
        return { ...change, action: "unknown" };
    if (![presenceOf(before.instance), ""].includes(presenceOf(after.instance)) &&
        (0,consequences/* holdsData */.VU)(before.manifest, around.existing)) {
        return {
            ...change,
            action: "unknown",
            doubt: "Whether it still exists depends on a value that is not in the repository.",
        };
    }
    return fields.length > 0 ? updated(change, before, after, around) : change;
}
function created(start, { instance, manifest }) {
    // Base could not be evaluated this far, so nothing is known of what changes.
    if (instance.prior())
        return start;
    if (start.defects.length > 0)
        return { ...start, action: "rejected", outcome: undefined };
    if (!instance.evaluation.prior || !quietly(() => importIdOf(instance)))
        return { ...start, action: "create" };
    if (!(0,consequences/* holdsData */.VU)(manifest, []))
        return { ...start, action: "update" };
    return {
        ...start,
        action: "unknown",
        doubt: `It is imported, and is replaced unless ${(0,wording/* code */.aY)(instance.name)} matches it.`,
    };
}
function replaced(change, before, after, around) {
    const lifecycle = (0,config/* lifecycleOf */.o0)(after.instance.declaration);
    if ((0,config/* flagOf */.iP)(lifecycle, "prevent_destroy"))
        return blocked(change, "prevent-destroy");
    const isRefused = change.defects.length > 0;
    if ((0,config/* flagOf */.iP)(lifecycle, "create_before_destroy")) {
        const isNamed = (0,kube_manifest/* nameOf */.Vb)(after.manifest) !== "";
        const collides = isNamed && (0,plan_identity/* clusterIdentity */.B)(before.manifest) === (0,plan_identity/* clusterIdentity */.B)(after.manifest);
        const kept = { ...change, action: "rejected", outcome: before.manifest };
        if (collides || isRefused)
            return collides ? { ...kept, blocked: "already-exists" } : kept;
    }
    const outcome = isRefused ? undefined : after.manifest;
    return { ...change, ...(0,consequences/* destruction */.d5)(before, around.existing), action: isRefused ? "rejected" : "replace", outcome };
}
function updated(change, before, after, server) {
    const sent = change.fields.filter(({ effect }) => effect === "update");
    const { refusals, restartsPods } = patch(before, after, sent, server);
    // A flaw in what the provider never sends cannot be refused.
    const sendsAll = change.fields.every(({ effect }) => effect !== "ignored");
    const isFlawed = sent.length > 0 && change.defects.some(({ path }) => sendsAll || path[0] === "metadata");
    if (isFlawed || refusals.some(({ uncertain }) => !uncertain)) {
        return { ...change, action: "rejected", refusals, outcome: before.manifest };
    }
    return {
        ...change,
        action: refusals.length > 0 ? "unknown" : "update",
        refusals,
        restartsPods,
        destroysData: (0,workloads/* destroysDataOnScale */.fw)(before.manifest, after.manifest),
        outcome: sent.length > 0 ? after.manifest : before.manifest,
    };
}
function blocked(change, why) {
    return { ...change, action: "rejected", blocked: why, failsPlan: true, outcome: change.before?.manifest };
}
/** What was wrong in base was never applied, so mending it replaces nothing. */
function kept_fieldsOf(before, after, server) {
    const flaws = defectsOf(before, server).filter(({ type }) => type !== "selector-mismatch");
    const isMended = ({ path }) => flaws.some((flaw) => (0,core_json/* overlap */.EF)(flaw.path, path)) ||
        (before.isMalformed && !after.isMalformed && before.trace(path).shown === undefined);
    return after.instance.applied().edits.map((field) => (isMended(field) ? { ...field, effect: "mended" } : field));
}
function typeName(name) {
    return name.split(".")[0];
}

;// CONCATENATED MODULE: ./src/plan/terraform/dropped.js








/** What happens to an object of the prior state that no instance in head continues. */
function changeOfDropped(before, prior, head, created) {
    const { template } = head.evaluation;
    const inPlace = declarationsAlong(template.root, before.instance.address).at(-1);
    const hasCount = inPlace !== undefined && (0,config/* argumentOf */.Nf)(inPlace, "count") !== undefined;
    const address = laterAddress(before.instance.address, template.refactoring, hasCount);
    const start = (0,consequences/* untouched */.sF)({ ...before, address: (0,terraform_address/* showAddress */.mC)(address) }, undefined);
    if (isForgotten(address, template.refactoring))
        return { ...start, action: "forget" };
    const declarations = declarationsAlong(template.root, address);
    const condition = declarations
        .map((each) => each && ((0,config/* argumentOf */.Nf)(each, "count") ?? (0,config/* argumentOf */.Nf)(each, "for_each"))?.range)
        .findLast(Boolean);
    const resource = declarations.at(-1);
    const loss = (0,consequences/* destruction */.d5)(before, prior.objects);
    const block = (0,terraform_address/* showAddress */.mC)((0,terraform_address/* withoutKeys */.Pe)(address));
    const isDoubtful = ({ instance }) => (0,terraform_address/* showAddress */.mC)((0,terraform_address/* withoutKeys */.Pe)(instance.address)) === block && presenceOf(instance) !== presenceOf(before.instance);
    if (loss.destroysData && head.objects.some(isDoubtful)) {
        const doubt = "Which of its instances remain depends on a value that is not in the repository.";
        return { ...start, action: "unknown", condition, doubt };
    }
    if (resource && (0,config/* flagOf */.iP)((0,config/* lifecycleOf */.o0)(resource), "prevent_destroy"))
        return blocked({ ...start, condition }, "prevent-destroy");
    return {
        ...start,
        ...loss,
        action: "delete",
        condition,
        successor: successorOf(before, created),
        outcome: undefined,
    };
}
function declarationsAlong(root, address) {
    let module = root;
    return address.map(({ name }) => {
        const found = module?.calls.get(name) ?? module?.resources.get(name);
        module = module?.calls.get(name)?.module;
        return found;
    });
}
function successorOf({ manifest }, created) {
    const kin = created.filter((other) => (0,kube_manifest/* kindOf */.I)(other.manifest) === (0,kube_manifest/* kindOf */.I)(manifest));
    const namesake = kin.find((other) => (0,plan_identity/* clusterIdentity */.B)(other.manifest) === (0,plan_identity/* clusterIdentity */.B)(manifest));
    return namesake ?? (kin.length === 1 ? kin[0] : undefined);
}

;// CONCATENATED MODULE: ./src/plan/terraform/changes.js






/** These take over an object that is already there. */
const ADOPTS = /(^|\.)(kubectl_manifest|kubernetes_default_service_account(_v1)?)\./;
/** Pairs objects by address, as Terraform does, and decides what happens to each. */
function changesBetween(prior, head, api) {
    const existing = prior?.objects ?? [];
    const around = { api, existing, context: (0,consequences/* storageClassesIn */.Tr)(head.objects) };
    const objectOf = new Map(existing.map((each) => [each.instance, each]));
    const kept = head.objects.map((after) => changeTo(after, objectOf.get(after.instance.prior()), around));
    const instances = [...head.objects.map(({ instance }) => instance), ...head.opaque];
    const continued = new Set(instances.map((instance) => instance.moved()));
    const imported = new Set(instances.map((instance) => instance.prior()));
    const created = head.objects.filter(({ instance }) => !instance.moved());
    const dropped = existing
        .filter(({ instance }) => !continued.has(instance))
        .flatMap((before) => {
        const change = prior && changeOfDropped(before, prior, head, created);
        return !change || (change.action === "forget" && imported.has(before.instance)) ? [] : [change];
    });
    return withCollisions([...kept, ...dropped]);
}
/** An object cannot be created under a name that another one keeps. */
function withCollisions(changes) {
    const isNew = ({ action }) => action === "create" || action === "replace";
    const taken = new Set(changes.flatMap((change) => (!isNew(change) && change.outcome ? (0,plan_identity/* clusterIdentity */.B)(change.outcome) : [])));
    return changes.map((change) => {
        const { after, condition } = change;
        if (!isNew(change) || !after || (0,kube_manifest/* nameOf */.Vb)(after.manifest) === "" || ADOPTS.test(after.address ?? ""))
            return change;
        const identity = (0,plan_identity/* clusterIdentity */.B)(after.manifest);
        // Two resources under unknown conditions may well be alternatives.
        const isCertain = !condition || presenceOf(after.instance) === "";
        if (isCertain && taken.has(identity))
            return { ...change, action: "rejected", blocked: "already-exists", outcome: undefined };
        if (isCertain)
            taken.add(identity);
        return change;
    });
}

;// CONCATENATED MODULE: ./src/plan/terraform/choices.js







function choicesOf(build, name) {
    const instance = parametersOf(build.evaluation).get(name);
    return instance && quietly(() => readChoices(instance));
}
function readChoices(instance) {
    const { attributes, blocks } = instance.written();
    const rules = blocks.get("validation")?.[0]?.attributes;
    const current = textOf(getAttribute(instance.value(), "value"));
    const type = textOf(attributes.get("type"));
    const options = (blocks.get("option") ?? []).flatMap((option) => textOf(option.attributes.get("value")) ?? []);
    const listed = type === "bool" ? ["true", "false"] : type === "list(string)" ? [] : options;
    const bounds = listed.length > 0 ? [] : ["min", "max"].flatMap((end) => textOf(rules?.get(end)) ?? []);
    const isMutable = ["mutable", "ephemeral"].some((flag) => textOf(attributes.get(flag)) === "true");
    const direction = textOf(rules?.get("monotonic"));
    const isAllowed = (value) => direction === undefined || Number(value) > Number(current) === (direction === "increasing");
    const free = current === undefined ? [] : [/^\d+$/.test(current) ? String(Math.abs(Number(current) - 1)) : `${current}2`];
    const others = [listed, bounds, free].find((values) => values.length > 0) ?? [];
    return {
        current,
        listed,
        bounds,
        later: isMutable ? others.filter((value) => value !== current && isAllowed(value)) : [],
    };
}
function presetsOf({ evaluation }) {
    const instances = evaluation.instancesOf((each) => "type" in each && each.type === "coder_workspace_preset");
    return instances.flatMap((instance) => quietly(() => readPreset(instance)) ?? []);
}
function readPreset(instance) {
    const given = instance.argument("parameters");
    const values = given && toJson(given);
    const entries = Object.entries((0,core_json/* isObject */.Gv)(values) ? values : {}).filter(([, value]) => isText(value));
    return {
        name: textOf(instance.argument("name")) ?? instance.name,
        parameters: new Map(entries.map(([name, value]) => [name, String(value)])),
        hasPrebuilds: (0,config/* contentOf */.$E)(instance.declaration.bodies, (name) => name === "prebuilds").blocks.some((block) => (0,config/* typeOf */.QP)(block) === "prebuilds"),
    };
}
function textOf(value) {
    const json = value && toJson(value);
    return isText(json) ? String(json) : undefined;
}
function isText(json) {
    return json !== undefined && typeof json !== "object" && !(0,core_symbolic/* isSymbolic */.pE)(json);
}

;// CONCATENATED MODULE: ./src/plan/terraform/reaching.js
/** Which inputs can make a difference to a build. A scenario that varies none of them is not worth running. */




/** Those that reach a name, or a field whose change replaces an object or is refused, or decide what there is. */
function guardedInputs({ objects, evaluation }) {
    const own = objects.flatMap((object) => guardedPaths(object).flatMap((path) => [...object.trace(path).inputs]));
    return new Set([...evaluation.shapingInputs, ...own]);
}
/** What `replace_triggered_by` names is in no field, so any input may reach it. */
function hasTriggers({ objects }) {
    return objects.some(({ instance }) => (0,config/* argumentOf */.Nf)((0,config/* lifecycleOf */.o0)(instance.declaration), "replace_triggered_by"));
}
/** The labels of objects and of their pods, which can be illegal though they change in place. */
function labelsIn({ objects }, inputs) {
    return objects.flatMap((object) => {
        const template = (0,workloads/* podTemplatePath */.vt)(object.manifest) ?? [];
        const maps = [[], ...(template.length > 0 ? [template] : [])].map((owner) => [...owner, "metadata", "labels"]);
        return maps
            .filter((path) => [...object.trace(path).inputs].some(inputs))
            .flatMap((path) => Object.keys((0,core_json/* objectAt */.lJ)(object.manifest, path)).map((key) => object.trace([...path, key])))
            .filter((label) => [...label.inputs].some(inputs));
    });
}
/** Whether a stop does more than remove the objects that come and go with the workspace, and hold no data. */
function feelsStop({ objects }, isStopInput) {
    return objects.some((object) => {
        const comesAndGoes = object.instance.expansions.some(({ marks }) => [...marks.inputs].some(isStopInput));
        return comesAndGoes ? (0,consequences/* holdsData */.VU)(object.manifest, objects) : [...object.trace([]).inputs].some(isStopInput);
    });
}
function guardedPaths({ manifest }) {
    const template = (0,workloads/* podTemplatePath */.vt)(manifest);
    const own = template
        ? [
            ...["selector", "volumeClaimTemplates", "serviceName"].map((name) => ["spec", name]),
            ...["volumes", "hostname"].map((name) => [...template, "spec", name]),
            ...(0,workloads/* containersOf */.Mz)(manifest).map(({ path }) => [...path, "name"]),
        ]
        : [["spec"], ["roleRef"]];
    return [["metadata", "name"], ["metadata", "namespace"], ...own];
}

;// CONCATENATED MODULE: ./src/plan/terraform/scenarios.js




const LONG_NAMES = {
    "owner.name": ["username-of-thirty-two-character", "for a 32-character username"],
    "workspace.name": ["my-workspace-with-a-longest-name", "for a 32-character workspace name"],
    "workspace.template_name": ["my-template-with-a-longest-title", "for a 32-character template name"],
    "workspace.template_version": [`my_version${"1".repeat(54)}`, "for a 64-character version name"],
};
const MIXED_CASE = {
    "owner.name": ["UserName", "for a username with a capital letter"],
    "workspace.name": ["My-Workspace", "for a workspace name with a capital letter"],
    "workspace.template_name": ["My-Template", "for a template name with a capital letter"],
};
const RENAME = {
    "workspace.name": ["renamed-workspace", "when the workspace is renamed"],
    "owner.name": ["renamed-user", "when its owner is renamed"],
    "owner.email": ["other.address@example.org", "when its owner's email changes"],
    "owner.full_name": ["Other Name", "when its owner's full name changes"],
    "workspace.template_name": ["renamed-template", "when the template is renamed"],
};
const REBUILD = {
    build: ["", "on every build"],
    "workspace.template_version": ["next_version2", "with every new template version"],
};
const STOP = { "workspace.start_count": 0, "workspace.transition": "stop" };
const PREBUILD = {
    "workspace.name": "prebuild-3k9x2m7q",
    "workspace.is_prebuild": true,
    "workspace.prebuild_count": 1,
    "owner.id": "c42fdf75-3097-471c-8c33-fb52454d81c0",
    "owner.name": "prebuilds",
    "owner.email": "prebuilds@system",
    "owner.full_name": "Prebuilds Owner",
};
/** The scenarios that can make a difference to a template. Each varies one thing, so their number is a sum. */
function recipesFor(fresh, base) {
    const guarded = guardedInputs(fresh);
    const either = new Set([...guarded, ...(base ? guardedInputs(base) : [])]);
    const declared = [...parametersOf(fresh.evaluation).keys()];
    const inLabels = labelsIn(fresh, (input) => input.startsWith(parameterInput(""))).flatMap(({ inputs }) => [
        ...inputs,
    ]);
    const parameters = declared.filter((name) => either.has(parameterInput(name)) || inLabels.includes(parameterInput(name)));
    return [
        ...nameRecipes(fresh, either),
        ...lifeRecipes(fresh, guarded),
        ...presetRecipes(fresh, base, parameters),
        ...parameters.flatMap((name) => parameterRecipes(fresh, base, name)),
        ...(base ? retiredRecipes(fresh, base, either) : []),
    ];
}
function varies(inputs, variation) {
    return Object.keys(variation).some((name) => inputs.has(name));
}
function nameRecipes(fresh, guarded) {
    const recipe = (id, kind, variation) => {
        const { scenario, samples } = vary(id, kind, variation);
        const isCumulative = variation === LONG_NAMES;
        return { scenario: { ...scenario, unusual: true, isCumulative }, first: { samples }, second: { samples } };
    };
    // Any name is a legal label by itself, in either case.
    const mayOverflow = () => labelsIn(fresh, (input) => Object.hasOwn(LONG_NAMES, input)).some(({ shown = "" }) => !/^\$\{\w+\.\w*name\}$/.test(shown));
    const longKind = varies(guarded, LONG_NAMES) ? "variant" : mayOverflow() ? "fresh" : undefined;
    return [
        ...(longKind ? [recipe("long names", longKind, LONG_NAMES)] : []),
        ...(varies(guarded, MIXED_CASE) ? [recipe("mixed case", "variant", MIXED_CASE)] : []),
    ];
}
function lifeRecipes(fresh, guarded) {
    const isTriggered = hasTriggers(fresh);
    const stop = {
        scenario: { id: "stop", kind: "stop", phrase: "when the workspace stops" },
        second: { samples: STOP },
    };
    const event = (id, variation, build) => {
        const { scenario, samples } = vary(id, "event", variation);
        return isTriggered || varies(guarded, variation) ? [{ scenario, second: { samples, build } }] : [];
    };
    return [
        ...(isTriggered || feelsStop(fresh, (input) => Object.hasOwn(STOP, input)) ? [stop] : []),
        ...event("rename", RENAME),
        ...event("rebuild", REBUILD, "next"),
    ];
}
function vary(id, kind, variation) {
    const pick = (choose) => Object.fromEntries(Object.entries(variation).map(([input, entry]) => [input, choose(entry)]));
    const phrases = pick(([, phrase]) => phrase);
    return {
        scenario: { id, kind, phrase: Object.values(phrases)[0] ?? "", phrases },
        samples: pick(([sample]) => sample),
    };
}
/** A choice that base did not offer is one that no existing workspace has made. */
function chosen(scenario, parameters, wasOffered) {
    return {
        scenario: { ...scenario, kind: wasOffered ? "variant" : "fresh" },
        first: { parameters },
        second: { parameters },
    };
}
function presetRecipes(fresh, base, reaching) {
    const presets = presetsOf(fresh);
    const earlier = presets.length > 0 && base ? presetsOf(base) : [];
    return presets.flatMap(({ name, parameters, hasPrebuilds }) => {
        const wasOffered = earlier.some((old) => reaching.every((each) => old.parameters.get(each) === parameters.get(each)));
        const preset = chosen({ id: `preset ${name}`, phrase: `with the preset ${(0,wording/* code */.aY)(name)}` }, parameters, wasOffered);
        const claim = {
            scenario: { id: "prebuild claim", kind: "event", phrase: "when a prebuilt workspace is claimed" },
            first: { parameters, samples: PREBUILD },
            second: { parameters, samples: { "workspace.is_prebuild_claim": true } },
        };
        return [...(reaching.some((each) => parameters.has(each)) ? [preset] : []), ...(hasPrebuilds ? [claim] : [])];
    });
}
function parameterRecipes(fresh, base, name) {
    const choices = choicesOf(fresh, name);
    if (!choices)
        return [];
    const old = base && choicesOf(base, name);
    const withValue = (value, unusual) => {
        const wasOffered = old !== undefined && (unusual ? old.bounds : old.listed).includes(value);
        const scenario = { id: `parameter ${name}=${value}`, phrase: `when ${(0,wording/* code */.aY)(name)} is ${(0,wording/* code */.aY)(value)}`, unusual };
        return chosen(scenario, new Map([[name, value]]), wasOffered);
    };
    const isCovered = (value) => value === choices.current && (!old || value === old.current);
    const changed = (value) => ({
        scenario: {
            id: `parameter ${name} changed`,
            kind: "event",
            phrase: `when its owner changes ${(0,wording/* code */.aY)(name)} to ${(0,wording/* code */.aY)(value)}`,
        },
        second: { parameters: new Map([[name, value]]) },
    });
    return [
        ...choices.listed.filter((value) => !isCovered(value)).map((value) => withValue(value, false)),
        ...choices.bounds.filter((value) => !isCovered(value)).map((value) => withValue(value, true)),
        ...choices.later.map(changed),
    ];
}
/** A parameter that is removed or renamed takes every owner's choice with it. */
function retiredRecipes(fresh, base, reaching) {
    const isRetired = (name) => reaching.has(parameterInput(name)) && !parametersOf(fresh.evaluation).has(name);
    return [...parametersOf(base.evaluation).keys()].filter(isRetired).flatMap((name) => {
        const { listed = [], bounds = [], current } = choicesOf(base, name) ?? {};
        return [...listed, ...bounds]
            .filter((value) => value !== current)
            .map((value) => {
            const scenario = {
                id: `parameter ${name}=${value}`,
                phrase: `where ${(0,wording/* code */.aY)(name)} was ${(0,wording/* code */.aY)(value)}`,
                unusual: true,
            };
            return chosen(scenario, new Map([[name, value]]), true);
        });
    });
}

;// CONCATENATED MODULE: ./src/plan/terraform/planner.js






/** Plans one template in each scenario. Without a base, it finds what a template has as it stands. */
class Planner {
    before;
    after;
    head;
    api;
    situations = new WeakMap();
    /** Spent on the further scenarios. */
    steps = 0;
    freshBuild;
    constructor(before, after, api) {
        this.before = before;
        this.after = after;
        this.head = after.evaluation.template;
        this.api = api;
    }
    update(problems = []) {
        const plan = this.plan(plan_plan/* UPDATE */.q, this.before, this.after, problems);
        this.situations.set(plan, { scenario: plan_plan/* UPDATE */.q, second: {} });
        return plan;
    }
    /** The further scenarios, or just those that are wanted. */
    others(isWanted = () => true) {
        if (hasErrors(this.after))
            return [];
        const first = this.fresh() === this.after ? [] : [this.plan(this.freshScenario(), undefined, this.fresh())];
        if (!this.head.isCoder || hasErrors(this.fresh()))
            return first;
        const recipes = recipesFor(this.fresh(), this.before).filter(({ scenario }) => isWanted(scenario.id));
        if (recipes.length > limits/* LIMITS */.b.scenarios)
            return this.pastLimit(`make more than ${limits/* LIMITS */.b.scenarios} scenarios`);
        const plans = [...first];
        for (const recipe of recipes) {
            plans.push(this.follow(recipe));
            if (this.steps > limits/* LIMITS */.b.evaluationSteps)
                return this.pastLimit(`take more than ${limits/* LIMITS */.b.evaluationSteps} steps in all`);
        }
        return plans;
    }
    /** The same plan, had the variables kept the values that they have in base. */
    withStoredVariables(plan) {
        const recipe = this.situations.get(plan);
        return recipe ? this.follow({ ...recipe, second: { ...recipe.second, storesVariables: true } }) : plan;
    }
    pastLimit(what) {
        const message = `The template's parameters and presets ${what}.`;
        return [this.plan(plan_plan/* FRESH */.N, undefined, this.fresh(), [{ type: "error", message, range: undefined }])];
    }
    follow(recipe) {
        const { scenario, first, second } = recipe;
        const isUpdate = scenario.kind === "update" || scenario.kind === "variant";
        const prior = isUpdate ? this.baseIn(first) : scenario.kind === "fresh" ? undefined : this.headIn(first);
        const next = build(this.head, second, prior);
        const plan = this.plan(scenario, prior, next);
        for (const made of first && prior ? [prior, next] : [next])
            this.steps += limits/* LIMITS */.b.evaluationSteps - made.evaluation.budget.steps;
        if (isUpdate)
            this.situations.set(plan, recipe);
        return plan;
    }
    plan(scenario, prior, next, more = []) {
        const problems = [...next.problems, ...more];
        const isBroken = problems.some(({ type }) => type === "error");
        const agents = (side) => (side && !isBroken ? agentsOf(side) : []);
        return {
            scenario,
            applier: "terraform",
            problems,
            changes: isBroken ? [] : changesBetween(prior, next, this.api),
            ...(this.head.isCoder && { coder: { before: agents(prior), after: agents(next) } }),
        };
    }
    freshScenario() {
        return this.head.isCoder ? plan_plan/* FRESH */.N : { ...plan_plan/* FRESH */.N, phrase: "on a first apply" };
    }
    fresh() {
        if (!this.after.evaluation.carriesOver)
            return this.after;
        this.freshBuild ??= build(this.head);
        return this.freshBuild;
    }
    baseIn(situation) {
        if (!this.before || !situation)
            return this.before;
        const variant = build(this.before.evaluation.template, situation);
        // Where base could not even be planned, there is no such workspace to update.
        return failsPlan(variant) && !failsPlan(this.before) ? undefined : variant;
    }
    headIn(situation) {
        return situation ? build(this.head, situation) : this.fresh();
    }
}
function failsPlan(made) {
    return hasErrors(made) || made.objects.some(({ violations }) => violations.length > 0);
}
function hasErrors({ problems }) {
    return problems.some(({ type }) => type === "error");
}

;// CONCATENATED MODULE: ./src/render/terraform/unchecked.js






const CODER_REGISTRY = /^(git::)?(https:\/\/)?((\w+\.)?registry\.coder\.com\/|github\.com\/coder\/(modules|registry)\b)/;
const KUBERNETES_TYPE = /^(kubernetes_|kubectl_|k8s_|kustomization_|helm_release$)/;
/** What may hold or change Kubernetes objects, yet cannot be rendered from the repository. */
function uncheckedIn({ evaluation, opaque }) {
    const mayHoldObjects = (declaration) => "type" in declaration
        ? declaration.mode === "resource" &&
            KUBERNETES_TYPE.test(declaration.type) &&
            !isObjectResource(declaration, evaluation.template)
        : !CODER_REGISTRY.test(declaration.source);
    return [...evaluation.instancesOf(mayHoldObjects), ...opaque];
}
function noteOn(instance) {
    return `${(0,wording/* code */.aY)(instance.name)} is not checked, because ${whyUnchecked(instance)}.`;
}
/** Completes `… is not checked, because`. */
function whyUnchecked({ declaration, type }) {
    if (!("type" in declaration))
        return "it is a remote module, which may hold Kubernetes objects";
    if (declaration.type === "helm_release")
        return "its chart is only rendered when it is applied";
    return type.manifest
        ? "its manifest is not in the repository"
        : `what ${(0,wording/* code */.aY)(declaration.type)} does is not modelled`;
}
/** Equal when the instance is certainly given the same. */
function contentOfUnchecked(instance) {
    const evaluated = quietly(() => (0,describe/* fingerprint */.Rj)(argumentsValue(instance.applied().arguments)));
    return evaluated ?? instance.declaration.bodies.map(({ range }) => (0,source_range/* textOf */.b6)(range).replace(/\s+/g, " ")).join();
}

;// CONCATENATED MODULE: ./src/plan/terraform/unchecked.js



/** Names what cannot be rendered. When that is also what changed, the template is undecidable. */
function reviewUnchecked(base, head) {
    const now = uncheckedIn(head);
    const doubt = (instance, verb) => ({
        type: "undecidable",
        address: instance.name,
        message: `${(0,wording/* code */.aY)(instance.name)} is ${verb}, and cannot be checked because ${whyUnchecked(instance)}.`,
        remedy: "Review this part by hand, with a `terraform plan` against real state.",
        range: instance.declaration.range,
    });
    const continued = new Set(now.map((instance) => instance.moved()));
    const edited = now.flatMap((instance) => {
        const old = instance.moved();
        if (!old)
            return base ? [doubt(instance, "new")] : [];
        return contentOfUnchecked(old) === contentOfUnchecked(instance) ? [] : [doubt(instance, "changed")];
    });
    const removed = (base ? uncheckedIn(base) : [])
        .filter((old) => !continued.has(old) && !isForgotten(old.address, head.evaluation.template.refactoring))
        .map((old) => doubt(old, "removed or rewritten"));
    const named = new Set(edited.map(({ address }) => address));
    return {
        problems: [...edited, ...removed],
        notes: now.filter(({ name }) => !named.has(name)).map(noteOn),
    };
}

;// CONCATENATED MODULE: ./src/plan/terraform/templates.js











const templates_KUBERNETES_TYPE = /^(kubernetes_|kubectl_|helm_release$)/;
async function* planTerraform(candidates, pair, settings, planning) {
    for (const candidate of candidates) {
        const template = await planOne(candidate, pair, settings, planning);
        if (template)
            yield template;
    }
}
/** Undefined if the template has no Kubernetes objects or, unless it is `wanted` anyway, reads no changed file. */
async function planOne(candidate, pair, settings, { wanted, crds }) {
    const { path, basePath, removed } = candidate;
    const [baseReads, headReads] = [(0,recording/* recordReads */.f)(pair.base), (0,recording/* recordReads */.f)(pair.head)];
    // Values set for a template's old place still describe its workspaces after a move.
    const own = (0,config_settings/* settingsFor */.zc)(settings, basePath ?? path);
    const load = (tree, directory) => loadTemplate(tree, directory, own);
    const before = basePath === undefined ? undefined : build(await load(baseReads.tree, basePath));
    if (removed)
        return before && bearsObjects(before) ? removal(candidate, before) : undefined;
    const after = build(await load(headReads.tree, path), {}, before);
    const sides = before ? [before, after] : [after];
    if (!sides.some(bearsObjects) && after.evaluation.template.isWhole)
        return undefined;
    const isTouched = () => [baseReads, headReads].some((reads) => reads.touches(pair.changed));
    if (!wanted && !isTouched()) {
        for (const { evaluation } of sides)
            touchFiles(evaluation);
        if (!isTouched())
            return undefined;
    }
    const api = await apiFor(sides, async (manifests) => {
        const { Definitions } = await Promise.all(/* import() */[__webpack_require__.e(483), __webpack_require__.e(831), __webpack_require__.e(678)]).then(__webpack_require__.bind(__webpack_require__, 4678));
        return new Definitions(pair, settings, crds).for(manifests, path);
    });
    const template = planned(candidate, before, after, api);
    if (!settings.format || hasErrors(after))
        return template;
    const { formatOf } = await __webpack_require__.e(/* import() */ 842).then(__webpack_require__.bind(__webpack_require__, 9842));
    return { ...template, checks: [{ name: "Format", result: await formatOf(pair.head, path) }] };
}
function planned(candidate, before, after, api) {
    const planner = new Planner(before, after, api);
    const unchecked = hasErrors(after) ? { notes: [], problems: [] } : reviewUnchecked(before, after);
    const update = planner.update(unchecked.problems);
    return {
        candidate,
        update,
        others: planner.others(),
        notes: hasErrors(after)
            ? []
            : [...(0,notes/* brokenBase */.JY)(before), ...unchecked.notes, ...(api ? (0,notes/* coverageOf */._5)(update.changes, api) : [])],
        baseline(scenarios) {
            if (!before)
                return [];
            // What base does render still shows which hazards are old.
            const readable = { ...before, problems: before.problems.filter(({ type }) => type !== "error") };
            const self = new Planner(undefined, readable, api);
            const standing = self.update();
            const further = [...scenarios].some((id) => id !== plan_plan/* UPDATE */.q.id && id !== plan_plan/* FRESH */.N.id)
                ? self.others((id) => scenarios.has(id))
                : [];
            return [standing, { ...standing, scenario: plan_plan/* FRESH */.N }, ...further];
        },
        ...(before &&
            after.evaluation.template.isCoder &&
            defaultsOf(before) !== defaultsOf(after) && { withStoredVariables: (plan) => planner.withStoredVariables(plan) }),
    };
}
function defaultsOf({ evaluation: { template } }) {
    const written = [...template.root.variables.values()].map((variable) => (0,config/* argumentOf */.Nf)(variable, "default"));
    return written.map((argument) => argument && (0,source_range/* textOf */.b6)(argument.range)).join("\n");
}
/** No build is ever made from a template that is gone. */
function removal(candidate, before) {
    const remains = before.evaluation.template.isCoder
        ? "Its workspaces keep their version"
        : "Its objects stay in the cluster";
    return {
        candidate,
        update: { scenario: plan_plan/* UPDATE */.q, applier: "terraform", changes: [], problems: [] },
        others: [],
        baseline: () => [],
        notes: [`The template is removed. ${remains}, and nothing is destroyed.`],
    };
}
function bearsObjects({ evaluation: { template } }) {
    return template.resources.some(({ mode, type }) => mode === "resource" && templates_KUBERNETES_TYPE.test(type));
}
/** The API's own schemas are large, and only raw manifests need them. */
async function apiFor(sides, crdsFor) {
    const isRaw = ({ evaluation: { template } }) => template.resources.some((each) => each.type.endsWith("_manifest") && isObjectResource(each, template));
    if (!sides.some(isRaw))
        return undefined;
    const { loadApi } = await __webpack_require__.e(/* import() */ 287).then(__webpack_require__.bind(__webpack_require__, 1287));
    return loadApi(await crdsFor(sides.at(-1)?.objects.map(({ manifest }) => manifest) ?? []));
}


/***/ }),

/***/ 8405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pe: () => (/* binding */ withoutKeys),
/* harmony export */   R7: () => (/* binding */ writtenKey),
/* harmony export */   Vu: () => (/* binding */ ANY_KEY),
/* harmony export */   mC: () => (/* binding */ showAddress),
/* harmony export */   or: () => (/* binding */ parseAddress)
/* harmony export */ });
/** Stands for all the keys of a `for_each` over a collection that the repository does not hold. */
const ANY_KEY = Symbol("any key");
function showAddress(address) {
    return address.map(({ name, key }) => `${name}${showKey(key)}`).join(".");
}
function showKey(key) {
    if (key === undefined)
        return "";
    return key === ANY_KEY ? "[*]" : `[${JSON.stringify(key)}]`;
}
/** Undefined unless the expression names a module, a resource or an instance of one. */
function parseAddress(expression, keyOf) {
    const named = expression.kind === "index" ? expression.target : expression;
    if (named.kind !== "attribute")
        return undefined;
    const { target } = named;
    if (target.kind !== "variable" && target.kind !== "attribute")
        return undefined;
    const key = expression.kind === "index" ? keyOf(expression.key) : undefined;
    const step = { name: `${target.name}.${named.name}`, key };
    if (target.kind === "variable")
        return [step];
    const parent = parseAddress(target.target, keyOf);
    return parent?.at(-1)?.name.startsWith("module.") ? [...parent, step] : undefined;
}
function writtenKey(key) {
    if (key.kind === "number")
        return Number(key.digits);
    return key.kind === "string" ? key.value : ANY_KEY;
}
function withoutKeys(address) {
    return address.map(({ name }) => ({ name, key: undefined }));
}


/***/ }),

/***/ 7419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   Dd: () => (/* binding */ modulesIn),
/* harmony export */   Nf: () => (/* binding */ argumentOf),
/* harmony export */   PU: () => (/* binding */ META_ARGUMENTS),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   bm: () => (/* binding */ META_BLOCKS),
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   o0: () => (/* binding */ lifecycleOf)
/* harmony export */ });
/* harmony import */ var _core_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);


const META_ARGUMENTS = new Set(["count", "for_each", "depends_on", "provider"]);
const META_BLOCKS = new Set(["lifecycle", "provisioner", "connection"]);
const LABELLED_BLOCKS = new Set(["dynamic", "provisioner"]);
/** Applies overrides: an argument replaces its namesake, and blocks replace all earlier ones of their type. */
function contentOf(bodies, isBlock = () => false) {
    const [only] = bodies;
    return only && bodies.length === 1 && !only.json ? nativeContent(only) : mergedContent(bodies, isBlock);
}
const nativeContent = (0,_core_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((body) => mergedContent([body], () => false));
function mergedContent(bodies, isBlock) {
    const attributes = new Map();
    let blocks = [];
    const labelCount = (name) => {
        if (LABELLED_BLOCKS.has(name))
            return 1;
        return META_BLOCKS.has(name) || isBlock(name) ? 0 : undefined;
    };
    for (const body of bodies.map((each) => (0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .withBlocks */ .hn)(each, labelCount))) {
        for (const attribute of body.attributes)
            attributes.set(attribute.name, { ...attribute, body });
        const replaced = new Set(body.blocks.map(typeOf));
        blocks = [...blocks.filter((block) => block.type === "lifecycle" || !replaced.has(typeOf(block))), ...body.blocks];
    }
    return { attributes, blocks };
}
function argumentOf({ bodies }, name) {
    for (const body of bodies.toReversed()) {
        const attribute = body.attributes.find((each) => each.name === name);
        if (attribute)
            return { ...attribute, body };
    }
    return undefined;
}
/** Unlike other blocks, `lifecycle` is overridden one argument at a time. */
function lifecycleOf(declaration) {
    const blocks = declaration.bodies.flatMap((body) => contentOf([body]).blocks);
    return { bodies: blocks.filter((block) => block.type === "lifecycle").map((block) => block.body) };
}
/** For settings such as `sensitive` and `prevent_destroy`, which must be written out. */
function flagOf(declaration, name) {
    const expression = argumentOf(declaration, name)?.expression;
    if (expression?.kind === "bool")
        return expression.value;
    return expression?.kind === "string" ? expression.value === "true" : undefined;
}
/** The type of the blocks that it stands for. */
function typeOf(block) {
    return block.type === "dynamic" ? (block.labels[0] ?? "") : block.type;
}
/** A module and all that it calls, each once. */
function modulesIn(root) {
    const found = new Set([root]);
    for (const module of found) {
        for (const call of module.calls.values())
            if (call.module)
                found.add(call.module);
    }
    return [...found];
}


/***/ }),

/***/ 2594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ iteratorOf),
/* harmony export */   c: () => (/* binding */ usesIn)
/* harmony export */ });
/* harmony import */ var _core_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7);
/* harmony import */ var _core_source_range_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8376);
/* harmony import */ var _hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5995);
/* harmony import */ var _hcl_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1023);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7419);





/** These hold keywords or addresses, not values. */
const UNEVALUATED = {
    resource: ["provider"],
    module: ["providers"],
    lifecycle: ["ignore_changes"],
    provisioner: ["when", "on_failure"],
    dynamic: ["iterator"],
};
/** These run after their resource exists, so they may refer to it. */
const AFTERWARDS = new Set(["provisioner", "connection", "postcondition"]);
const usesIn = (0,_core_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memoized */ .x)(collect);
/** The name by which a `dynamic` block's content refers to its item. */
function iteratorOf(block) {
    const argument = (0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)({ bodies: [block.body] }, "iterator");
    const path = argument && (0,_hcl_references_js__WEBPACK_IMPORTED_MODULE_2__/* .staticPath */ .cl)((0,_hcl_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .unquote */ ._n)(argument.expression, argument.body));
    return String(path?.[0] ?? block.labels[0]);
}
function collect(module) {
    const uses = [];
    const visit = (bodies, place, bound, owner) => {
        const { attributes, blocks } = (0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .contentOf */ .$E)(bodies);
        const skipped = Object.hasOwn(UNEVALUATED, place) ? UNEVALUATED[place] : undefined;
        for (const { name, expression, body } of attributes.values()) {
            // Without a schema, JSON does not show which of its objects are `dynamic` blocks, with names of their own.
            const isAmbiguous = body.json && /"dynamic"/.test((0,_core_source_range_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(expression.range));
            if (!skipped?.includes(name) && !isAmbiguous)
                uses.push({ expression, bound, owner });
        }
        for (const block of blocks) {
            if (block.type === "action_trigger")
                continue;
            const afterwards = AFTERWARDS.has(block.type);
            const added = block.type === "dynamic" ? [iteratorOf(block)] : afterwards ? ["self"] : [];
            visit([block.body], block.type, added.length > 0 ? new Set([...bound, ...added]) : bound, afterwards ? undefined : owner);
        }
    };
    const none = new Set();
    for (const [name, { expression }] of module.locals)
        uses.push({ expression, bound: none, owner: `local.${name}` });
    for (const declaration of [...module.resources.values(), ...module.calls.values()]) {
        const bound = new Set([
            ...((0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)(declaration, "count") ? ["count"] : []),
            ...((0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentOf */ .Nf)(declaration, "for_each") ? ["each"] : []),
        ]);
        // A module's inputs and outputs are separate in Terraform's graph, so a call may feed on what it feeds.
        if ("type" in declaration)
            visit(declaration.bodies, "resource", bound, declaration.name);
        else
            visit(declaration.bodies, "module", bound);
    }
    for (const output of module.outputs.values())
        visit(output.bodies, "output", none);
    for (const block of module.blocks) {
        if (block.type === "provider")
            visit([block.body], "provider", new Set(["each"]));
    }
    return uses;
}


/***/ })

};
