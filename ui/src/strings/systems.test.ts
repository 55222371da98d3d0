// What the systems say of the app before it runs, held to the catalogue.

import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGE_NAMES } from "./names";

const at = (path) => new URL(`../../../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), "utf8");

test.for(Object.keys(LANGUAGE_NAMES).filter((tag) => tag !== "en"))(
  "every system has the app's name and descriptions in %s",
  (tag) => {
    const said = (file, id) =>
      new RegExp(`^${id} = (.*)`, "m").exec(read(`ui/src/strings/${tag}/${file}.ftl`))[1];
    const [name, record] = [said("launch/common", "app-name"), said("share", "host-record-kind")];
    const ownName = name === "Mancala" ? undefined : name;

    const manifest = JSON.parse(read("ui/web/offline/public/manifest.webmanifest"));
    const summary = manifest.description_localized[tag];
    expect([manifest.name_localized[tag], manifest.short_name_localized[tag]]).toEqual([
      ownName,
      ownName,
    ]);

    const entry = read("src-tauri/linux/mancala.desktop").split("\n");
    expect(entry).toContain(`Comment[${tag}]=${summary}`);
    expect(entry.find((line) => line.startsWith(`Name[${tag}]=`))?.split("=")[1]).toBe(ownName);
    const listing = read("src-tauri/linux/metainfo.xml");
    expect(listing).toContain(`<summary xml:lang="${tag}">${summary}<`);
    expect(listing).toContain(`<p xml:lang="${tag}">`);
    expect(read("src-tauri/linux/mime.xml")).toContain(`xml:lang="${tag}">${record}<`);

    expect(read("src-tauri/Info.plist")).toContain(`<string>${tag}</string>`);
    expect(JSON.parse(read("src-tauri/tauri.conf.json")).bundle.macOS.files).toHaveProperty(
      [`Resources/${tag}.lproj`],
      `apple/${tag}.lproj`,
    );
    const apple = read(`src-tauri/apple/${tag}.lproj/InfoPlist.strings`);
    expect(apple).toContain(`"CFBundleDisplayName" = "${name}";`);
    expect(apple).toContain(`"Mancala game record" = "${record}";`);

    const android = `src-tauri/mobile/android/app/src/main/res/values-${tag}/strings.xml`;
    expect(existsSync(at(android)) ? /"app_name">(.*)</.exec(read(android))[1] : undefined).toBe(
      ownName,
    );
  },
);
