package aiprof.validators.config;

import aiprof.model.input.InputFile;
import aiprof.model.source.Words;
import aiprof.validators.config.TomlFile.Item;
import aiprof.validators.finding.Severity;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads an {@code aiprof.toml}. Anything unrecognised is an error, so a typo never changes a result silently. */
final class ConfigReader {
    private static final long VERSION = 1;
    private static final List<String> KEYS = List.of(
            "version", "base", "exclude", "baseline", "fail-on", "require-checked", "ignore", "rules", "override");
    private static final List<String> OVERRIDE_KEYS = List.of("paths", "ignore", "rules");

    private final Path file;
    private final Path folder;
    private final TomlFile toml;

    private ConfigReader(Path file) {
        this.file = file;
        this.folder = Objects.requireNonNull(file.getParent());
        this.toml = new TomlFile(InputFile.onDisk(shortest(file).toString(), file, true));
    }

    static Config read(Path file) {
        return new ConfigReader(file).read();
    }

    private Config read() {
        Map<String, Item> top = toml.top();
        optional(top, "version").ifPresent(this::checkVersion);
        toml.requireSound();
        checkKeys(top, KEYS);
        List<Config.RuleLevels> rules = new ArrayList<>();
        rules.add(new Config.RuleLevels(List.of(), levels(top)));
        each(top, "override").forEach(item -> rules.add(override(item)));
        Config config = new Config(
                file,
                each(top, "base").flatMap(item -> path(item).stream()).toList(),
                patterns(top, "exclude"),
                optional(top, "baseline").flatMap(this::path),
                optional(top, "fail-on").flatMap(item -> toml.choice(item, Severity.values())),
                optional(top, "require-checked").map(this::isTrue).orElse(false),
                rules);
        toml.requireSound();
        return config;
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

    private Config.RuleLevels override(Item item) {
        Map<String, Item> table = toml.table(item);
        checkKeys(table, OVERRIDE_KEYS);
        if (each(table, "paths").findAny().isEmpty()) {
            toml.reject(item, "An override needs the files that it is for, such as paths = [\"level3_Final\"].");
        }
        return new Config.RuleLevels(patterns(table, "paths"), levels(table));
    }

    private Map<String, Level> levels(Map<String, Item> table) {
        Map<String, Level> levels = new HashMap<>();
        for (Item item :
                optional(table, "rules").map(toml::table).orElse(Map.of()).values()) {
            if (isRule(item.key(), item)) {
                toml.choice(item, Level.values()).ifPresent(level -> levels.put(item.key(), level));
            }
        }
        each(table, "ignore")
                .forEach(item ->
                        toml.text(item).filter(id -> isRule(id, item)).ifPresent(id -> levels.put(id, Level.OFF)));
        return levels;
    }

    private boolean isRule(String id, Item item) {
        Optional<String> complaint = KEYS.contains(id)
                ? Optional.of("'" + id + "' stands under [rules]. Move it above the first table.")
                : RuleIds.complaint(id);
        complaint.ifPresent(message -> toml.reject(item, message));
        return complaint.isEmpty();
    }

    private boolean isTrue(Item item) {
        if (!(item.value() instanceof Boolean)) {
            toml.reject(item, "'" + item.key() + "' must be true or false, without quotes.");
        }
        return item.value().equals(true);
    }

    private List<PathPattern> patterns(Map<String, Item> table, String key) {
        return each(table, key)
                .flatMap(item -> pathText(item).flatMap(text -> pattern(text, item)).stream())
                .toList();
    }

    private Optional<PathPattern> pattern(String text, Item item) {
        if (text.startsWith("!") || text.startsWith("..")) {
            toml.reject(
                    item, "A pattern cannot start with '!' or '..'. It names files in or below this file's folder.");
        }
        try {
            return Optional.of(new PathPattern(folder, text));
        } catch (IllegalArgumentException e) {
            toml.reject(item, Words.quote(text) + " is not a pattern: its [ ] or { } do not pair up.");
            return Optional.empty();
        }
    }

    private Optional<Config.Setting> path(Item item) {
        try {
            return pathText(item)
                    .map(text -> text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text)
                    .map(text -> new Config.Setting(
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
