package aiprof.validators.rules.references;

import aiprof.model.profile.Kind;
import aiprof.model.retail.Retail;
import aiprof.model.source.Spelling;
import aiprof.model.source.Words;
import aiprof.model.value.Link;
import aiprof.model.value.TextValue;
import aiprof.model.value.Value;
import aiprof.model.workspace.Lookup;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.Draft;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Wording;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Follows names and links, and reports those that dangle or cannot be checked. */
final class References {
    private static final int MOST_NAMES_SHOWN = 3;

    /** Caps the spelling suggestions, since each compares a name with all others and thousands may be missing. */
    private static final int MOST_SEARCHES = 200;

    private final Workspace workspace;
    private final Reporter reporter;
    private final Map<Kind, Set<String>> supplied = new EnumMap<>(Kind.class);
    private final Map<String, Optional<String>> nearest = new HashMap<>();

    References(Workspace workspace, Reporter reporter) {
        this.workspace = workspace;
        this.reporter = reporter;
    }

    /** Checks a name that is written without its tag. */
    void name(TextValue value, Kind kind, String consequence) {
        if (!value.isKnown()) {
            return;
        }
        String name = value.or("");
        Lookup.Outcome outcome = name.isEmpty()
                ? Lookup.Outcome.ABSENT
                : workspace.scopeOf(value).presence(kind.prefix() + name);
        if (outcome == Lookup.Outcome.OPAQUE || outcome == Lookup.Outcome.FOUND) {
            return;
        }
        String bare = name.strip().startsWith(kind.prefix())
                ? name.strip().substring(kind.prefix().length())
                : name.strip();
        if (!bare.equals(name)
                && (names(kind).contains(bare) || Retail.names(kind.prefix()).contains(bare))) {
            reporter.error(
                            value,
                            "%s %s is not found, because it must be the bare name, with no tag and no space around it. %s",
                            value.tag(),
                            Words.quote(name),
                            consequence)
                    .help("Write %s.", bare)
                    .safeFix(value, bare);
        } else if (outcome == Lookup.Outcome.ABSENT) {
            dangles(value, kind, name, consequence);
        } else {
            notSupplied(value, kind, name);
        }
    }

    /** Checks the links of one field. If many targets were not supplied, they share one "not checked" entry. */
    void links(List<Link> links, Kind kind, String consequence) {
        List<Link> unknown = new ArrayList<>();
        for (Link link : links) {
            link.resourceName().filter(name -> !Retail.neverShipped(name)).ifPresent(name -> {
                Lookup.Outcome outcome = workspace.scopeOf(link).presence(name);
                if (outcome == Lookup.Outcome.ABSENT) {
                    dangles(link, kind, bareName(link, kind), consequence);
                } else if (outcome == Lookup.Outcome.UNKNOWN) {
                    unknown.add(link);
                }
            });
        }
        if (unknown.size() <= MOST_NAMES_SHOWN) {
            unknown.forEach(link -> notSupplied(link, kind, bareName(link, kind)));
        } else {
            List<String> names = unknown.stream().map(Link::toString).toList();
            reporter.notChecked(
                    unknown.get(0),
                    "%s are not in the mod, and may be the game's. Give --base to check them.",
                    Words.shortList(names, "and", MOST_NAMES_SHOWN));
        }
    }

    private void dangles(Value value, Kind kind, String name, String consequence) {
        String message;
        if (name.isEmpty()) {
            message = Wording.fill("%s is empty, so it names no %s. %s", value.tag(), kind.noun(), consequence);
        } else {
            String where = names(kind).contains(name) ? "in this level or in level 0" : "in the mod or the base game";
            message = Wording.fill("There is no %s %s %s. %s", kind.noun(), Words.quote(name), where, consequence);
        }
        Draft draft = kind == Kind.ONCV ? reporter.crash(value, message) : reporter.error(value, message);
        draft.help(name.isEmpty() ? "Name one." : "Correct the name, or add " + kind.prefix() + name + " to the mod.");
        nearest(kind, name).ifPresent(near -> {
            String text = value instanceof Link ? kind.prefix() + near : near;
            draft.help("Did you mean %s?", text);
            if (near.equalsIgnoreCase(name)) {
                draft.safeFix(value, text);
            } else {
                draft.unsafeFix(value, text);
            }
        });
    }

    private void notSupplied(Value value, Kind kind, String name) {
        List<String> retail = Retail.names(kind.prefix());
        if (retail.contains(name)) {
            reporter.notChecked(
                    value,
                    "The %s %s is retail's. Give --base to check what depends on it.",
                    kind.noun(),
                    Words.quote(name));
            return;
        }
        String hint = nearest(kind, name)
                .map(near -> " The mod has " + Words.quote(near) + ".")
                .or(() -> Spelling.nearest(name, retail).map(near -> " Retail has " + Words.quote(near) + "."))
                .orElse("");
        reporter.notChecked(
                value,
                "The %s %s is not in the mod, and may be the game's.%s Give --base to check it.",
                kind.noun(),
                Words.quote(name),
                hint);
    }

    private Optional<String> nearest(Kind kind, String name) {
        String key = kind.prefix() + name;
        if (nearest.size() < MOST_SEARCHES && !names(kind).contains(name)) {
            nearest.computeIfAbsent(key, unused -> Spelling.nearest(name, names(kind)));
        }
        return nearest.getOrDefault(key, Optional.empty());
    }

    private Set<String> names(Kind kind) {
        return supplied.computeIfAbsent(
                kind, unused -> new LinkedHashSet<>(workspace.scope().names(kind)));
    }

    private static String bareName(Link link, Kind kind) {
        return kind.resourceName(link.toString()).substring(kind.prefix().length());
    }
}
