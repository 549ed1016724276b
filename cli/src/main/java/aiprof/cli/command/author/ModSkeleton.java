package aiprof.cli.command.author;

import aiprof.model.authoring.NewFilePlan;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.TsvResourceReader;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.input.ModPackage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tomlj.Toml;

/** The supporting files of a new mod: the package's description, aiprof's settings and a CI workflow. */
record ModSkeleton(String name, Path folder) {
    private static final Pattern NAME = Pattern.compile("\\w[\\w-]*");

    static ModSkeleton named(String name, Path parent) {
        if (!NAME.matcher(name).matches()) {
            throw new UsageException(
                    EnglishWords.quote(name)
                            + " cannot name a package. Use five digits and then a name without spaces, such as 21000ToughGuards.");
        }
        return new ModSkeleton(name, parent.resolve(name));
    }

    Path globalLevel() {
        return folder.resolve("level0_Final");
    }

    /** The name of the mod's first character class: {@code 21000ToughGuard} gives {@code tough_guard}. */
    String className() {
        return title().replaceAll("(?<=[a-z])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }

    List<NewFilePlan> files(List<Path> base) {
        List<String> notes = ModPackage.named(name).isPresent()
                ? List.of()
                : List.of("To be installed, a package's name must begin with five digits. Give pack one with -o.");
        String baseLine = base.isEmpty()
                ? "# base = \"path/to/Oni\""
                : "base = [" + base.stream().map(this::quotedFromFolder).collect(Collectors.joining(", ")) + "]";
        return List.of(
                new NewFilePlan(
                        folder.resolve("Mod_Info.cfg"),
                        template("Mod_Info.cfg").replace("${name}", title()),
                        null,
                        notes),
                NewFilePlan.creating(
                        folder.resolve("aiprof.toml"), template("aiprof.toml").replace("${base}", baseLine)),
                NewFilePlan.creating(folder.resolve(".github/workflows/aiprof.yml"), template("github-actions.yml")));
    }

    private String title() {
        return name.replaceFirst("^\\d{5}[_-]?(?=[A-Za-z])", "");
    }

    private String quotedFromFolder(Path base) {
        Path path = base.isAbsolute()
                ? base
                : folder.toAbsolutePath()
                        .normalize()
                        .relativize(base.toAbsolutePath().normalize());
        String text = path.toString().replace(path.getFileSystem().getSeparator(), "/");
        return "\"" + Toml.tomlEscape(text) + "\"";
    }

    private static String template(String file) {
        return TsvResourceReader.text(ModSkeleton.class, file);
    }
}
