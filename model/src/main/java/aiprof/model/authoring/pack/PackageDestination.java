package aiprof.model.authoring.pack;

import aiprof.model.authoring.diff.PatchWriter;
import aiprof.model.format.binary.OniFile;
import aiprof.model.workspace.input.Platform;

/** Where a resource goes in a package. */
record PackageDestination(Platform platform, int level, String name) {
    String oniPath() {
        return path("oni", OniFile.EXTENSION);
    }

    String patchPath() {
        return path("patches", PatchWriter.EXTENSION);
    }

    private String path(String top, String extension) {
        String system =
                switch (platform) {
                    case COMMON -> "common";
                    case WINDOWS -> "win_only";
                    case MAC -> "mac_only";
                };
        return top + "/" + system + "/level" + level + "_Final/" + OniFile.baseNameOf(name) + extension;
    }
}
