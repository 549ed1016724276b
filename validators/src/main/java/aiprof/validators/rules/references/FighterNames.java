package aiprof.validators.rules.references;

import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Listed;
import aiprof.model.defaults.Defaults;
import aiprof.model.partner.Partners;
import aiprof.model.profile.Kind;
import aiprof.model.source.Spelling;
import aiprof.model.source.Words;
import aiprof.model.value.TextValue;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.Reporter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks the fighter names of an arena's reinforcements, resolving them as the command line does. */
final class FighterNames {
    private static final Map<String, Kind> PARTS =
            Map.of("class", Kind.ONCC, "weapon", Kind.ONWC, "melee", Kind.MELE, "combat", Kind.CMBT);
    private static final Pattern PATH = Pattern.compile("(?i)@|\\.(xml|oni|dat|zip)\\b");

    private final Workspace workspace;
    private final Reporter reporter;

    FighterNames(Workspace workspace, Reporter reporter) {
        this.workspace = workspace;
        this.reporter = reporter;
    }

    void check(TextValue fighter) {
        String text = fighter.given().orElse(Defaults.NAME);
        if (PATH.matcher(text).find()) {
            reporter.notChecked(
                    fighter,
                    "The fighter %s is named by a path, which depends on where aiprof is run.",
                    Words.quote(text));
            return;
        }
        List<String> pieces = List.of(text.split("\\s*,\\s*", -1));
        if (text.contains("+") || pieces.stream().anyMatch(piece -> piece.matches("(?i)count\\s*=\\s*(?!0*1$).*"))) {
            reporter.error(fighter, "%s is a group, and a reinforcement is one fighter.", Words.quote(text))
                    .help("Write a <Reinforcement> for each.");
            return;
        }
        String subject = pieces.get(0);
        if (subject.toLowerCase(Locale.ROOT).startsWith(Partners.PREFIX)) {
            checkPartner(fighter, subject.substring(Partners.PREFIX.length()).strip());
        } else {
            checkProfile(fighter, subject, Defaults.KINDS, "fighter");
        }
        pieces.stream().skip(1).forEach(swap -> checkSwap(fighter, List.of(swap.split("\\s*=\\s*", 2))));
    }

    private void checkSwap(TextValue fighter, List<String> swap) {
        Kind kind = PARTS.get(swap.get(0).toLowerCase(Locale.ROOT));
        if (swap.size() == 1 || (kind == null && !swap.get(0).equalsIgnoreCase("count"))) {
            reporter.error(fighter, "%s swaps no part of the fighter.", Words.quote(String.join("=", swap)))
                    .help("Write class=, weapon=, melee= or combat=, and a name.");
        } else if (kind != null
                && !((kind == Kind.ONWC || kind == Kind.MELE) && swap.get(1).matches("(?i)none|-1"))) {
            checkProfile(fighter, swap.get(1), List.of(kind), kind.noun());
        }
    }

    private void checkPartner(TextValue fighter, String name) {
        List<String> names = Stream.concat(
                        Partners.FILES.builtIn().stream(), workspace.scope().names(Kind.PARTNER).stream())
                .toList();
        if (names.stream().noneMatch(name::equalsIgnoreCase)) {
            report(fighter, name, Kind.PARTNER.noun(), names);
        }
    }

    private void checkProfile(TextValue fighter, String name, List<Kind> kinds, String noun) {
        Catalog catalog = Catalog.of(workspace, kinds);
        if (!name.equals(Defaults.NAME)
                && catalog.matching(name).isEmpty()
                && catalog.numbered(name).isEmpty()) {
            report(fighter, name, noun, catalog.all().stream().map(Listed::name).toList());
        }
    }

    /** Without the base game's data, an unknown name is an error only if it is close to a known one. */
    private void report(TextValue fighter, String name, String noun, List<String> names) {
        Optional<String> near = Spelling.nearest(name, names);
        if (near.isEmpty() && (!workspace.hasBase() || workspace.lacksBaseValues())) {
            reporter.notChecked(fighter, "The %s %s may be in files that were not supplied.", noun, Words.quote(name));
        } else {
            reporter.error(
                            fighter,
                            "There is no %s called %s. aiprof refuses to fight in this arena.",
                            noun,
                            Words.quote(name))
                    .help(near.map(meant -> "Did you mean " + meant + "?")
                            .orElse("Run 'aiprof show' to see the names."));
        }
    }
}
