package aiprof.validators.rules.references;

import aiprof.model.field.TextValue;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.FighterArgumentParser;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.validators.rule.FindingCollector;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks the fighter names of an arena's reinforcements, resolving them as the command line does. */
final class ReinforcementNameCheck {
    private static final Pattern PATH = Pattern.compile("(?i)@|\\.(xml|oni|dat|zip)\\b");

    private final Workspace workspace;
    private final FindingCollector collector;

    ReinforcementNameCheck(Workspace workspace, FindingCollector collector) {
        this.workspace = workspace;
        this.collector = collector;
    }

    void check(TextValue fighter) {
        String text = fighter.given().orElse(DefaultProfiles.NAME);
        if (PATH.matcher(text).find()) {
            collector.notChecked(
                    fighter,
                    "The fighter %s is named by a path, which depends on where aiprof is run.",
                    EnglishWords.quote(text));
            return;
        }
        try {
            checkSide(fighter, FighterArgumentParser.parse(text));
        } catch (UsageException malformed) {
            collector
                    .error(fighter, "%s", String.valueOf(malformed.getMessage()))
                    .help("Write a name, and then class=, weapon=, melee= or combat= for each part to swap.");
        }
    }

    private void checkSide(TextValue fighter, List<FighterArgumentParser.Term> side) {
        FighterArgumentParser.Term term = side.get(0);
        if (side.size() > 1 || term.count() > 1) {
            collector
                    .error(
                            fighter,
                            "%s is a group, and a reinforcement is one fighter.",
                            EnglishWords.quote(fighter.toString()))
                    .help("Write a <Reinforcement> for each.");
            return;
        }
        term.subject()
                .partnerName()
                .ifPresentOrElse(
                        name -> checkPartner(fighter, name),
                        () -> checkProfile(fighter, term.subject().name(), DefaultProfiles.KINDS, "fighter"));
        term.swaps().forEach((kind, part) -> {
            if (!part.removes(kind)) {
                checkProfile(fighter, part.name(), List.of(kind), kind.noun());
            }
        });
    }

    private void checkPartner(TextValue fighter, String name) {
        List<String> names = Stream.concat(
                        PartnerLookup.FILES.builtIn().stream(), workspace.scope().names(ProfileKind.PARTNER).stream())
                .toList();
        if (names.stream().noneMatch(name::equalsIgnoreCase)) {
            report(fighter, name, ProfileKind.PARTNER.noun(), names);
        }
    }

    private void checkProfile(TextValue fighter, String name, List<ProfileKind> kinds, String noun) {
        ProfileCatalog catalog = ProfileCatalog.of(workspace, kinds);
        if (!name.equals(DefaultProfiles.NAME) && !catalog.has(name)) {
            report(
                    fighter,
                    name,
                    noun,
                    catalog.all().stream().map(CatalogEntry::name).toList());
        }
    }

    /** Without the base game's data, an unknown name is an error only if it is close to a known one. */
    private void report(TextValue fighter, String name, String noun, List<String> names) {
        Optional<String> near = SpellingSuggester.nearest(name, names);
        if (near.isEmpty() && (!workspace.hasBase() || workspace.lacksBaseValues())) {
            collector.notChecked(
                    fighter, "The %s %s may be in files that were not supplied.", noun, EnglishWords.quote(name));
        } else {
            collector
                    .error(
                            fighter,
                            "There is no %s called %s. aiprof refuses to fight in this arena.",
                            noun,
                            EnglishWords.quote(name))
                    .help(near.map(SpellingSuggester::didYouMean).orElse("Run 'aiprof show' to see the names."));
        }
    }
}
