package aiprof.simulator.study.why;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.workspace.LookupResult;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterVariantFactory;
import java.util.List;
import java.util.Optional;

/**
 * The name of a weapon or a particle that is not in the files given, and the one that was probably meant. A duel gives
 * it a stand-in, which hides the symptom that the game would show.
 */
record MisspeltName(ExaminedProfile holder, FieldNode node, Reference.Target meant) {
    static Optional<MisspeltName> in(Fighter fighter) {
        return ExaminedProfile.allOf(fighter).stream()
                .flatMap(
                        profile -> ExaminedProfile.settings(profile.root()).flatMap(node -> at(profile, node).stream()))
                .findFirst();
    }

    private static Optional<MisspeltName> at(ExaminedProfile profile, FieldNode node) {
        return Reference.Target.of(node.field(), node.value())
                .filter(target -> target.tag().equals(ProfileKind.ONWC.name())
                        || target.tag().equals(ProfileKind.PAR3.name()))
                .filter(target -> profile.scope().presence(target) == LookupResult.Outcome.UNKNOWN)
                .flatMap(target -> SpellingSuggester.nearest(
                                target.key(), profile.scope().names(target.prefix()))
                        .or(() -> original(profile, node))
                        .map(name -> new MisspeltName(
                                profile, node, new Reference.Target(target.by(), target.tag(), name))));
    }

    private static Optional<String> original(ExaminedProfile profile, FieldNode node) {
        return profile.versions().stream()
                .flatMap(version -> ExaminedProfile.counterpart(node, version).stream())
                .map(FieldNode::text)
                .filter(name -> !name.isEmpty() && !name.equals(node.text()))
                .findFirst();
    }

    /** The situation as it is if the game lacks the name too. */
    AbilityTestFight without(AbilityTestFight situation) {
        Fighter fighter = situation.sides().subject();
        return situation
                .with(situation.sides().withSubject(named(fighter, "")))
                .noting(EnglishWords.quote(node.text())
                        + " is not in the files given, and these fights take it that the game lacks it too.");
    }

    Remedy correction(Fighter fighter) {
        return new Remedy(
                MistakeLikelihood.EDITED,
                "Change " + node.path() + " from " + node.text() + " to " + meant.key() + ".",
                node.sourceRange(),
                List.of(new WhyAnswer.ValueChange(node.path(), node.text(), meant.key(), node.sourceRange())),
                sides -> sides.withSubject(named(fighter, meant.key())));
    }

    private Fighter named(Fighter fighter, String name) {
        return holder.kind() == ProfileKind.CHAR
                ? FighterVariantFactory.withPart(
                        fighter,
                        ProfileKind.ONWC,
                        holder.scope()
                                .named(WeaponClass.class, name)
                                .found()
                                .map(weapon -> FighterVariantFactory.part(
                                        holder.scope().workspace(), weapon)))
                : FighterVariantFactory.replacing(fighter, holder.kind(), node, node.withValue(name));
    }
}
