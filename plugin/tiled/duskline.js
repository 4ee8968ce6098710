// Adds "Light in Duskline" to Tiled's Map menu, and Duskline scenes to its export formats.

(function () {
    "use strict";

    /**
     * The editor's menu item writes its own paths here as it installs this file.
     * @type {{command: string, editor: string}}
     */
    const programs = { command: "duskline", editor: "duskline-editor" };

    /**
     * Runs a program with no shell, so that a file's name stays a name.
     * @param {string} program
     * @param {string[]} parameters
     * @returns {string} Why it failed, or nothing.
     */
    function run(program, parameters) {
        const process = new Process();
        try {
            if (!process.start(program, parameters)) {
                return `${program} cannot be started. In Duskline, choose Map > Install the Tiled extension again.`;
            }
            process.waitForFinished(-1);
            const messages = process.readStdErr().trim();
            if (process.exitCode !== 0) {
                return messages || `${program} failed.`;
            }
            if (messages !== "") {
                tiled.log(messages);
            }
            return "";
        } finally {
            process.close();
        }
    }

    /**
     * Tiled guesses whether a message is HTML. A hair space after each "<" keeps it plain.
     * @param {string} message
     * @returns {string}
     */
    function plain(message) {
        return message.replace(/</g, "<\u200a");
    }

    /**
     * @param {Asset} map
     * @returns {boolean} Whether its file holds what is on the screen.
     */
    function isSaved(map) {
        return !map.modified && map.fileName !== "";
    }

    /** @returns {void} */
    function lightActiveMap() {
        const map = tiled.activeAsset;
        if (!map || !map.isTileMap) {
            tiled.alert("Open a map first.", "Duskline");
            return;
        }
        if (!isSaved(map) && tiled.confirm("Duskline follows the map's file. Save the map now?", "Duskline")) {
            tiled.trigger("Save");
        }
        const failure = isSaved(map) ? run(programs.editor, ["--detach", "--", map.fileName]) : "";
        if (failure !== "") {
            tiled.alert(plain(failure), "Duskline");
        }
    }

    /** @type {{asset: Asset | null, time: number}} */
    const lastSave = { asset: null, time: 0 };

    /**
     * An export is given a copy of its map that has no file name.
     * @returns {string} The file that it was made from, or nothing if that is not saved.
     */
    function exportedFile() {
        const words = Qt.application.arguments;
        if (words.indexOf("--export-map") >= 0) {
            return words.filter((word) => !word.startsWith("-")).slice(-2)[0];
        }
        // "Repeat last export on save" also runs for a map that is not the one in front.
        const map = Date.now() - lastSave.time < 500 ? lastSave.asset : tiled.activeAsset;
        return map && isSaved(map) ? map.fileName : "";
    }

    /**
     * @param {Asset} _map
     * @param {string} sceneFile
     * @returns {string | undefined} Why it failed, if it did.
     */
    function exportScene(_map, sceneFile) {
        const file = exportedFile();
        if (file === "") {
            return "Save the map first: a Duskline scene follows the map's file.";
        }
        const failure = run(programs.command, ["import", `--output=${sceneFile}`, "--", file]);
        return failure === "" ? undefined : plain(failure);
    }

    tiled.assetSaved.connect((asset) => {
        lastSave.asset = asset;
        lastSave.time = Date.now();
    });
    tiled.registerMapFormat("duskline", { name: "Duskline scene", extension: "dusk", write: exportScene });

    const action = tiled.registerAction("LightInDuskline", lightActiveMap);
    action.text = "Light in Duskline";
    tiled.extendMenu("Map", [{ separator: true }, { action: "LightInDuskline" }]);
})();
