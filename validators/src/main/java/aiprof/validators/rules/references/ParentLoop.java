package aiprof.validators.rules.references;

import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterVariant;
import aiprof.model.profile.character.VariantList;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.UnreplacedBaseProfiles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Animation sets and listed variants that are their own ancestors. */
public final class ParentLoop implements Rule {
    private static final int MOST_SHOWN = 5;

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (List<AnimationSet> loop : loops(workspace, AnimationSet.class, AnimationSet::parentCollection)) {
            report(loop.get(0).parentCollection(), loop, "an animation", collector);
        }
        for (List<CharacterVariant> loop : loops(workspace, CharacterVariant.class, CharacterVariant::parentVariant)) {
            if (loop.stream().allMatch(variant -> mayBeListed(variant, workspace))) {
                report(loop.get(0).parentVariant(), loop, "a sound that none of them has", collector);
            }
        }
    }

    /** The loops that the mod's profiles lead into. Each begins with the profile to blame. */
    private static <T extends Profile> List<List<T>> loops(
            Workspace workspace, Class<T> model, Function<T, LinkValue> parent) {
        List<List<T>> loops = new ArrayList<>();
        Set<T> seen = new HashSet<>();
        for (T start : workspace.profiles(model)) {
            List<T> chain = new ArrayList<>();
            T member = start;
            while (member != null && seen.add(member)) {
                chain.add(member);
                member = workspace
                        .scopeOf(member)
                        .follow(parent.apply(member), model)
                        .found()
                        .orElse(null);
            }
            if (chain.contains(member)) {
                List<T> loop = new ArrayList<>(chain.subList(chain.indexOf(member), chain.size()));
                T blamed = loop.stream()
                        .filter(each -> UnreplacedBaseProfiles.isInMod(workspace, each))
                        .findFirst()
                        .orElse(start);
                loop.remove(blamed);
                loop.add(0, blamed);
                loops.add(loop);
            }
        }
        return loops;
    }

    private static boolean mayBeListed(CharacterVariant variant, Workspace workspace) {
        return workspace
                .scopeOf(variant)
                .named(VariantList.class, UnlistedVariant.LIST)
                .found()
                .map(list -> list.variants().stream()
                        .anyMatch(link -> link.toString().equals(variant.node().resource())))
                .orElse(true);
    }

    private static void report(
            LinkValue parent, List<? extends Profile> loop, String sought, FindingCollector collector) {
        List<String> names =
                loop.stream().map(member -> member.node().resource()).toList();
        collector
                .crash(
                        parent,
                        "The parents of %s lead round in a loop, through %s. The game hangs when it looks for %s.",
                        loop.get(0),
                        EnglishWords.shortList(names, "and", MOST_SHOWN),
                        sought)
                .help("Leave %s empty in the one that should be at the top.", parent.tag());
    }
}
