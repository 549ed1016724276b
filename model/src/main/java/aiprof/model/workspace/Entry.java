package aiprof.model.workspace;

import aiprof.model.input.InputFile;
import aiprof.model.input.ResourceReader;
import aiprof.model.resource.Resource;
import org.jspecify.annotations.Nullable;

/** A file in a workspace. It is read when something first asks for its resource, and only once. */
public final class Entry {
    private final InputFile input;
    private final boolean base;
    private final int level;
    private @Nullable Resource resource;

    public Entry(InputFile input, boolean base) {
        this.input = input;
        this.base = base;
        this.level = input.level();
    }

    public InputFile input() {
        return input;
    }

    /** Whether it is the game's, which resolves references and is never reported on. */
    public boolean isBase() {
        return base;
    }

    public int level() {
        return level;
    }

    public synchronized Resource resource() {
        if (resource == null) {
            resource = ResourceReader.read(input);
        }
        return resource;
    }

    /** The base game's files are named as OniSplit exported them, so they need not be read for their names. */
    public String name() {
        return base ? input.baseName() : resource().name();
    }
}
