package aiprof.validators.policy;

import aiprof.model.format.script.ScriptBuiltIn;
import aiprof.model.format.script.ScriptBuiltInCatalog;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.ProjectScriptSettings;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.finding.Severity;
import aiprof.validators.policy.TomlFile.Item;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads an {@code aiprof.toml}. Anything unrecognised is an error, so a typo never changes a result silently. */
final class ProjectConfigReader {
    private static final long VERSION = 1;
    private static final List<String> KEYS = List.of(
            "version",
            "base",
            "exclude",
            "baseline",
            "fail-on",
            "require-checked",
            "ignore",
            "rules",
            "override",
            "scripts",
            "expect");
    private static final List<String> SCRIPT_KEYS = List.of("declare", "levels", "trust-assets");
    private static final int HIGHEST_LEVEL = 999;
    private static final List<String> OVERRIDE_KEYS = List.of("paths", "ignore", "rules");

    private final Path file;
    private final Path folder;
    private final TomlFile toml;

    private ProjectConfigReader(Path file) {
        this.file = file;
        this.folder = Objects.requireNonNull(file.getParent());
        this.toml = new TomlFile(InputFile.onDisk(shortest(file).toString(), file, true));
    }

    static ProjectConfig read(Path file) {
        return new ProjectConfigReader(file).read();
    }

    private ProjectConfig read() {
        Map<String, Item> top = toml.top();
        optional(top, "version").ifPresent(this::checkVersion);
        toml.requireSound();
        checkKeys(top, KEYS);
        List<ProjectConfig.RuleLevels> rules = new ArrayList<>();
        rules.add(new ProjectConfig.RuleLevels(List.of(), levels(top)));
        each(top, "override").forEach(item -> rules.add(override(item)));
        ProjectConfig config = new ProjectConfig(
                file,
                each(top, "base").flatMap(item -> path(item).stream()).toList(),
                patterns(top, "exclude"),
                optional(top, "baseline").flatMap(this::path),
                optional(top, "fail-on").flatMap(item -> toml.choice(item, Severity.values())),
                optional(top, "require-checked").map(this::isTrue).orElse(false),
                rules,
                optional(top, "scripts").map(this::scripts).orElse(ProjectScriptSettings.NONE),
                each(top, "expect")
                        .map(item -> ExpectationReader.read(toml, item))
                        .toList());
        toml.requireSound();
        return config;
    }

    private ProjectScriptSettings scripts(Item item) {
        Map<String, Item> table = toml.table(item);
        checkKeys(table, SCRIPT_KEYS);
        Map<String, Integer> levels = new HashMap<>();
        for (Item folder :
                optional(table, "levels").map(toml::table).orElse(Map.of()).values()) {
            if (folder.value() instanceof Long level && level > 0 && level <= HIGHEST_LEVEL) {
                levels.put(folder.key().toLowerCase(Locale.ROOT), level.intValue());
            } else {
                toml.reject(folder, "A script folder's level is a number without quotes: 2 for level2_Final.");
            }
        }
        return new ProjectScriptSettings(
                each(table, "declare")
                        .flatMap(line -> declaration(line).stream())
                        .toList(),
                levels,
                optional(table, "trust-assets").map(this::isTrue).orElse(false));
    }

    private Optional<ScriptBuiltIn> declaration(Item item) {
        Optional<ScriptBuiltIn> declared = toml.text(item).flatMap(ScriptBuiltInCatalog::declaration);
        if (declared.isEmpty()) {
            toml.reject(
                    item,
                    "This is not a declaration. Write a command as \"d_name\" or \"int d_health(string, int)\", and a variable as \"var bool d_fast\".");
        }
        return declared;
    }

    private void checkVersion(Item item) {
        if (item.value() instanceof Long version && version > VERSION) {
            toml.reject(
                    item,
                    "This file is of version " + version + ", and this aiprof reads version " + VERSION
                            + ". Upgrade aiprof.");
        } else if (!item.value().equals(VERSION)) {
            toml.reject(
                    item, "'version' is that of the file's format, not of the mod. Write version = " + VERSION + ".");
        }
    }

    private void checkKeys(Map<String, Item> table, List<String> known) {
        table.values().stream()
                .filter(item -> !known.contains(item.key()))
                .forEach(item -> toml.rejectKey(item, known));
    }

    private ProjectConfig.RuleLevels override(Item item) {
        Map<String, Item> table = toml.table(item);
        checkKeys(table, OVERRIDE_KEYS);
        if (each(table, "paths").findAny().isEmpty()) {
            toml.reject(item, "An override needs the files that it is for, such as paths = [\"level3_Final\"].");
        }
        return new ProjectConfig.RuleLevels(patterns(table, "paths"), levels(table));
    }

    private Map<String, RuleLevel> levels(Map<String, Item> table) {
        Map<String, RuleLevel> levels = new HashMap<>();
        for (Item item :
                optional(table, "rules").map(toml::table).orElse(Map.of()).values()) {
            if (isRule(item.key(), item)) {
                toml.choice(item, RuleLevel.values()).ifPresent(level -> levels.put(item.key(), level));
            }
        }
        each(table, "ignore")
                .forEach(item ->
                        toml.text(item).filter(id -> isRule(id, item)).ifPresent(id -> levels.put(id, RuleLevel.OFF)));
        return levels;
    }

    private boolean isRule(String id, Item item) {
        Optional<String> complaint = KEYS.contains(id)
                ? Optional.of("'" + id + "' stands under [rules]. Move it above the first table.")
                : RuleSelection.complaintAbout(id);
        complaint.ifPresent(message -> toml.reject(item, message));
        return complaint.isEmpty();
    }

    private boolean isTrue(Item item) {
        if (!(item.value() instanceof Boolean)) {
            toml.reject(item, "'" + item.key() + "' must be true or false, without quotes.");
        }
        return item.value().equals(true);
    }

    private List<PathGlob> patterns(Map<String, Item> table, String key) {
        return each(table, key)
                .flatMap(item -> pathText(item).flatMap(text -> pattern(text, item)).stream())
                .toList();
    }

    private Optional<PathGlob> pattern(String text, Item item) {
        if (text.startsWith("!") || text.startsWith("..")) {
            toml.reject(
                    item, "A pattern cannot start with '!' or '..'. It names files in or below this file's folder.");
        }
        try {
            return Optional.of(new PathGlob(folder, text));
        } catch (IllegalArgumentException e) {
            toml.reject(item, EnglishWords.quote(text) + " is not a pattern: its [ ] or { } do not pair up.");
            return Optional.empty();
        }
    }

    private Optional<ProjectConfig.Setting> path(Item item) {
        try {
            return pathText(item)
                    .map(text -> text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text)
                    .map(text -> new ProjectConfig.Setting(
                            shortest(folder.resolve(text.replace('\\', '/')).normalize()), toml.place(item.line())));
        } catch (InvalidPathException e) {
            toml.reject(item, "This is not a path: " + e.getReason() + ".");
            return Optional.empty();
        }
    }

    private Optional<String> pathText(Item item) {
        Optional<String> text = toml.text(item);
        if (text.orElse("").chars().anyMatch(Character::isISOControl)) {
            toml.reject(item, TomlFile.BACKSLASHES);
        }
        return text;
    }

    private Stream<Item> each(Map<String, Item> table, String key) {
        return optional(table, key).stream().flatMap(item -> toml.each(item).stream());
    }

    private static Optional<Item> optional(Map<String, Item> table, String key) {
        return Optional.ofNullable(table.get(key));
    }

    /** Makes a path relative to the current folder, if it is inside that folder. */
    private static Path shortest(Path path) {
        Path current = Path.of("").toAbsolutePath();
        return path.startsWith(current) && !path.equals(current) ? current.relativize(path) : path;
    }
}
