package aiprof.validators.rules.references;

import aiprof.model.field.FieldValue;
import aiprof.model.field.LinkValue;
import aiprof.model.field.TextValue;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.RetailNames;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.MessageValues;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Follows names and links, and reports those that dangle or cannot be checked. */
final class ReferenceChecker {
    private static final int MOST_NAMES_SHOWN = 3;

    /** Caps the spelling suggestions, since each compares a name with all others and thousands may be missing. */
    private static final int MOST_SEARCHES = 200;

    private final Workspace workspace;
    private final FindingCollector findingCollector;
    private final Map<ProfileKind, Set<String>> supplied = new EnumMap<>(ProfileKind.class);
    private final Map<String, Optional<String>> nearest = new HashMap<>();

    ReferenceChecker(Workspace workspace, FindingCollector findingCollector) {
        this.workspace = workspace;
        this.findingCollector = findingCollector;
    }

    /** Checks a name that is written without its tag. */
    void name(TextValue value, ProfileKind kind, String consequence) {
        if (!value.isKnown()) {
            return;
        }
        String name = value.or("");
        LookupResult.Outcome outcome = name.isEmpty()
                ? LookupResult.Outcome.ABSENT
                : workspace.scopeOf(value).presence(kind.prefix() + name);
        if (outcome == LookupResult.Outcome.OPAQUE || outcome == LookupResult.Outcome.FOUND) {
            return;
        }
        String bare = name.strip().startsWith(kind.prefix())
                ? name.strip().substring(kind.prefix().length())
                : name.strip();
        if (!bare.equals(name)
                && (names(kind).contains(bare)
                        || RetailNames.names(kind.prefix()).contains(bare))) {
            findingCollector
                    .error(
                            value,
                            "%s %s is not found, because it must be the bare name, with no tag and no space around it. %s",
                            value.tag(),
                            EnglishWords.quote(name),
                            consequence)
                    .help("Write %s.", bare)
                    .safeFix(value, bare);
        } else if (outcome == LookupResult.Outcome.ABSENT) {
            dangles(value, kind, name, consequence);
        } else {
            notSupplied(value, kind, name);
        }
    }

    /** Checks the links of one field. If many targets were not supplied, they share one "not checked" entry. */
    void links(List<LinkValue> links, ProfileKind kind, String consequence) {
        List<LinkValue> unknown = new ArrayList<>();
        for (LinkValue link : links) {
            link.resourceName().filter(name -> !RetailNames.neverShipped(name)).ifPresent(name -> {
                LookupResult.Outcome outcome = workspace.scopeOf(link).presence(name);
                if (outcome == LookupResult.Outcome.ABSENT) {
                    dangles(link, kind, bareName(link, kind), consequence);
                } else if (outcome == LookupResult.Outcome.UNKNOWN) {
                    unknown.add(link);
                }
            });
        }
        if (unknown.size() <= MOST_NAMES_SHOWN) {
            unknown.forEach(link -> notSupplied(link, kind, bareName(link, kind)));
        } else {
            List<String> names = unknown.stream().map(LinkValue::toString).toList();
            findingCollector.notChecked(
                    unknown.get(0),
                    "%s are not in the mod, and may be the game's. Give --base to check them.",
                    EnglishWords.shortList(names, "and", MOST_NAMES_SHOWN));
        }
    }

    private void dangles(FieldValue value, ProfileKind kind, String name, String consequence) {
        String message;
        if (name.isEmpty()) {
            message = MessageValues.fill("%s is empty, so it names no %s. %s", value.tag(), kind.noun(), consequence);
        } else {
            String where = names(kind).contains(name) ? "in this level or in level 0" : "in the mod or the base game";
            message = MessageValues.fill(
                    "There is no %s %s %s. %s", kind.noun(), EnglishWords.quote(name), where, consequence);
        }
        FindingBuilder findingBuilder = kind == ProfileKind.ONCV
                ? findingCollector.crash(value, message)
                : findingCollector.error(value, message);
        findingBuilder.help(
                name.isEmpty() ? "Name one." : "Correct the name, or add " + kind.prefix() + name + " to the mod.");
        nearest(kind, name).ifPresent(near -> {
            String text = value instanceof LinkValue ? kind.prefix() + near : near;
            findingBuilder.help("Did you mean %s?", text);
            if (near.equalsIgnoreCase(name)) {
                findingBuilder.safeFix(value, text);
            } else {
                findingBuilder.unsafeFix(value, text);
            }
        });
    }

    private void notSupplied(FieldValue value, ProfileKind kind, String name) {
        List<String> retail = RetailNames.names(kind.prefix());
        if (retail.contains(name)) {
            findingCollector.notChecked(
                    value,
                    "The %s %s is retail's. Give --base to check what depends on it.",
                    kind.noun(),
                    EnglishWords.quote(name));
            return;
        }
        String hint = nearest(kind, name)
                .map(near -> " The mod has " + EnglishWords.quote(near) + ".")
                .or(() -> SpellingSuggester.nearest(name, retail)
                        .map(near -> " Retail has " + EnglishWords.quote(near) + "."))
                .orElse("");
        findingCollector.notChecked(
                value,
                "The %s %s is not in the mod, and may be the game's.%s Give --base to check it.",
                kind.noun(),
                EnglishWords.quote(name),
                hint);
    }

    private Optional<String> nearest(ProfileKind kind, String name) {
        String key = kind.prefix() + name;
        if (nearest.size() < MOST_SEARCHES && !names(kind).contains(name)) {
            nearest.computeIfAbsent(key, unused -> SpellingSuggester.nearest(name, names(kind)));
        }
        return nearest.getOrDefault(key, Optional.empty());
    }

    private Set<String> names(ProfileKind kind) {
        return supplied.computeIfAbsent(
                kind, unused -> new LinkedHashSet<>(workspace.scope().names(kind)));
    }

    private static String bareName(LinkValue link, ProfileKind kind) {
        return kind.resourceName(link.toString()).substring(kind.prefix().length());
    }
}
