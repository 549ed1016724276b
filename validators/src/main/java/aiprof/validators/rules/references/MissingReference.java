package aiprof.validators.rules.references;

import aiprof.model.field.ScalarType;
import aiprof.model.profile.Reference;
import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.game.RetailNames;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reports a name or link whose target does not exist, or lists it as not checked. */
public final class MissingReference implements Rule {
    private static final int MOST_NAMES_SHOWN = 3;

    /** Caps the spelling suggestions, since each compares a name with all others and thousands may be missing. */
    private static final int MOST_SEARCHES = 200;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        Reporter reporter = new Reporter(workspace, collector, new HashMap<>(), new HashMap<>());
        UnresolvedReference.all(workspace).stream()
                .filter(reference -> reference.target().by() == Reference.By.RESOURCE)
                .collect(Collectors.groupingBy(
                        reference -> List.of(reference.owner(), reference.node().field()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(reporter::report);
        ReinforcementNameCheck fighters = new ReinforcementNameCheck(workspace, collector);
        for (Arena arena : workspace.profiles(Arena.class)) {
            arena.reinforcements().forEach(post -> fighters.check(post.fighter()));
        }
    }

    private record Reporter(
            Workspace workspace,
            FindingCollector collector,
            Map<String, Set<String>> supplied,
            Map<Reference.Target, Optional<String>> suggestions) {
        /** Reports those of one field in one profile. Many links that were not supplied share one "not checked" entry. */
        void report(List<UnresolvedReference> references) {
            if (isLink(references.get(0)) && !references.get(0).isAbsent() && references.size() > MOST_NAMES_SHOWN) {
                List<String> names =
                        references.stream().map(link -> link.target().holder()).toList();
                collector.notChecked(
                        references.get(0),
                        "%s are not in the mod, and may be the game's. Give --base to check them.",
                        EnglishWords.shortList(names, "and", MOST_NAMES_SHOWN));
            } else {
                references.forEach(this::report);
            }
        }

        private void report(UnresolvedReference reference) {
            String prefix = reference.target().prefix();
            String name = reference.target().key();
            String bare = name.strip().substring(name.strip().startsWith(prefix) ? prefix.length() : 0);
            String tag = reference.node().field().tag();
            if (name.isEmpty()) {
                reference
                        .report(
                                collector,
                                tag + " is empty, so it names no "
                                        + reference.target().noun())
                        .help("Name one.");
            } else if (!isLink(reference)
                    && !bare.equals(name)
                    && (names(reference).contains(bare)
                            || RetailNames.names(prefix).contains(bare))) {
                reference
                        .report(
                                collector,
                                tag + " " + EnglishWords.quote(name)
                                        + " is not found, because it must be the bare name, with no tag and no space around it")
                        .help("Write %s.", bare)
                        .safeFix(reference, bare);
            } else if (reference.isAbsent()) {
                dangles(reference, name);
            } else {
                notSupplied(reference, name);
            }
        }

        private void dangles(UnresolvedReference reference, String name) {
            String where =
                    names(reference).contains(name) ? "in this level or in level 0" : "in the mod or the base game";
            FindingBuilder finding = reference
                    .report(
                            collector,
                            "There is no " + reference.target().noun() + " " + EnglishWords.quote(name) + " " + where)
                    .help(
                            "Correct the name, or add %s to the mod.",
                            reference.target().holder());
            nearest(reference).ifPresent(near -> {
                String text = isLink(reference) ? reference.target().prefix() + near : near;
                finding.help(SpellingSuggester.didYouMean(text));
                if (names(reference).stream()
                        .filter(name::equalsIgnoreCase)
                        .toList()
                        .equals(List.of(near))) {
                    finding.safeFix(reference, text);
                } else {
                    finding.unsafeFix(reference, text);
                }
            });
        }

        private void notSupplied(UnresolvedReference reference, String name) {
            List<String> retail = RetailNames.names(reference.target().prefix());
            String subject = "The " + reference.target().noun() + " " + EnglishWords.quote(name);
            if (reference.target().isObjectClass() && workspace.hasBase()) {
                collector.notChecked(
                        reference,
                        "%s was not looked up, since the base has no %s resource at all.",
                        subject,
                        reference.target().tag());
                return;
            }
            if (retail.contains(name)) {
                collector.notChecked(reference, "%s is retail's. Give --base to check what depends on it.", subject);
                return;
            }
            String hint = nearest(reference)
                    .map(near -> " The mod has " + EnglishWords.quote(near) + ".")
                    .or(() -> SpellingSuggester.nearest(name, retail)
                            .map(near -> " Retail has " + EnglishWords.quote(near) + "."))
                    .orElse("");
            collector.notChecked(
                    reference,
                    "%s is not in the mod, and may be the game's.%s Give --base to check it.",
                    subject,
                    hint);
        }

        private Optional<String> nearest(UnresolvedReference reference) {
            Reference.Target target = reference.target();
            if (suggestions.size() < MOST_SEARCHES && !names(reference).contains(target.key())) {
                suggestions.computeIfAbsent(
                        target, unused -> SpellingSuggester.nearest(target.key(), names(reference)));
            }
            return suggestions.getOrDefault(target, Optional.empty());
        }

        private Set<String> names(UnresolvedReference reference) {
            return supplied.computeIfAbsent(
                    reference.target().prefix(),
                    prefix -> new LinkedHashSet<>(workspace.scope().names(prefix)));
        }

        private static boolean isLink(UnresolvedReference reference) {
            return reference.node().field().type() == ScalarType.LINK;
        }
    }
}
