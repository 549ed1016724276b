package aiprof.validators.rules.packages;

import aiprof.model.field.Located;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file whose name or folder makes it another resource than the one that was meant. */
public final class MisnamedResource implements Rule {
    /** What file managers, browsers and hidden extensions add to a name. */
    private static final Pattern ADDED =
            Pattern.compile("(?i)(?: - Copy| copy(?: \\d+)?| ?\\(\\d+\\)|\\.xml|\\.oni)+$");

    private static final Pattern NEARLY_A_LEVEL =
            Pattern.compile("(?i)/(l[evl]{1,5}[ _-]?([1-9]\\d{0,2})[ _-]*f[inal]{3,5}(?![a-z])[^/]*)/");

    @Override
    public String id() {
        return "misnamed-resource";
    }

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        Map<String, List<String>> gameNames = workspace.baseEntries().stream()
                .map(WorkspaceEntry::name)
                .collect(Collectors.groupingBy(name -> name.toLowerCase(Locale.ROOT)));
        for (WorkspaceEntry entry : workspace.modEntries()) {
            Resource resource = entry.resource();
            if (entry.input().named()
                    || resource.status() != Resource.Status.READ
                    || resource.instances().isEmpty()) {
                continue;
            }
            ResourceInstance first = resource.instances().get(0);
            if (first.kind().isOwn()) {
                continue;
            }
            checkFolder(entry, first::node, collector);
            if (first.kind().isPerLevel() && levelOfPath(entry) == 0) {
                collector
                        .error(
                                first::node,
                                "Level 0 holds what all levels share, and is never played. This list's %ss are in no level.",
                                first.kind().noun())
                        .help("Move the file into the folder of their level, such as level1_Final.");
            }
            if (!first.kind().isObject() && !entry.isPatched()) {
                meantName(entry, gameNames)
                        .ifPresent(meant -> collector
                                .error(
                                        first::node,
                                        "A file's name is its resource's. This one adds %s, and leaves %s as it is.",
                                        EnglishWords.quote(entry.name()),
                                        EnglishWords.quote(meant))
                                .help(
                                        "Name the file %s. If it is a backup, list it under exclude in aiprof.toml.",
                                        meant));
            }
        }
    }

    private static Optional<String> meantName(WorkspaceEntry entry, Map<String, List<String>> gameNames) {
        String name = entry.name();
        boolean mayHaveAddition = name.indexOf(' ') >= 0 || name.indexOf('(') >= 0 || name.indexOf('.') >= 0;
        String bare = mayHaveAddition ? ADDED.matcher(name).replaceFirst("") : name;
        if (!bare.equals(name)) {
            return Optional.of(bare);
        }

        if (gameNames.isEmpty()) {
            return Optional.empty();
        }
        // OniSplit puts the tag before a name that has it in other letter case.
        List<String> alike = Stream.of(name, entry.input().baseName())
                .flatMap(typed -> gameNames.getOrDefault(typed.toLowerCase(Locale.ROOT), List.of()).stream())
                .toList();
        return alike.contains(name) ? Optional.empty() : alike.stream().findFirst();
    }

    /** A patched entry may have taken its target's level. */
    private static int levelOfPath(WorkspaceEntry entry) {
        return entry.isPatched() ? entry.input().installLocation().level() : entry.level();
    }

    private static void checkFolder(WorkspaceEntry entry, Located at, FindingCollector collector) {
        Path root = entry.input().root();
        if (root == null || levelOfPath(entry) != InputFile.NO_LEVEL) {
            return;
        }
        String path = entry.input().fullPath();
        int below = entry.input().location() == null
                ? path.indexOf("!/")
                : root.toString().length();
        Matcher folder = NEARLY_A_LEVEL.matcher(path);
        if (folder.find(Math.max(0, below))) {
            collector
                    .error(
                            at,
                            "The folder %s is no level's, so this file is not a part of level %s.",
                            EnglishWords.quote(folder.group(1)),
                            folder.group(2))
                    .help(
                            "Name the folder level%s_Final. If it is a backup, list it under exclude in aiprof.toml.",
                            folder.group(2));
        }
    }
}
