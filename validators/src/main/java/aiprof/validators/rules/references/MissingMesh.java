package aiprof.validators.rules.references;

import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.MessageValueFormatter;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.UnreplacedBaseProfiles;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reports a class or a weapon that lacks something that the game needs to draw it. */
public final class MissingMesh implements Rule {
    private static final List<BodyPart> BODY = List.of(
            new BodyPart(CharacterClass::bodySet, "becomes active"),
            new BodyPart(CharacterClass::bodyTextures, "is first drawn"),
            new BodyPart(CharacterClass::aimingScreens, "first aims"),
            new BodyPart(CharacterClass::bodyMaterials, "is first hit"));

    /** A mesh that is given as a file is compiled with the profile. */
    private static final Pattern MESH_FILE = Pattern.compile("(?i)\\.(dae|obj|xml)\\s*$");

    private record BodyPart(Function<CharacterClass, LinkValue> link, String crashesWhen) {}

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            List<BodyPart> lacking = BODY.stream()
                    .filter(part -> isLacking(character, CharacterClass.class, part.link(), workspace, collector))
                    .toList();
            if (!lacking.isEmpty()) {
                report(character, lacking, workspace, collector);
            }
        }
        for (WeaponClass weapon : workspace.profiles(WeaponClass.class)) {
            if (isLacking(weapon, WeaponClass.class, WeaponClass::geometry, workspace, collector)) {
                collector
                        .crash(
                                weapon.geometry(),
                                "%s has no Geometry%s. The game crashes, at the latest when the gun is dropped.",
                                weapon,
                                dangling(weapon.geometry()))
                        .help(
                                "Link a mesh (M3GM), or start again from one of the game's weapons: aiprof new weapon NAME --from WEAPON --base GAME.");
            }
        }
    }

    private static void report(
            CharacterClass character, List<BodyPart> lacking, Workspace workspace, FindingCollector collector) {
        List<LinkValue> links =
                lacking.stream().map(part -> part.link().apply(character)).toList();
        String lack = MessageValueFormatter.fill(
                "%s has no %s.",
                character,
                EnglishWords.list(
                        links.stream().map(link -> link.tag() + dangling(link)).toList(), "or"));
        String when = lacking.get(0).crashesWhen();
        FindingBuilder finding = isUsed(character, workspace)
                ? collector.crash(links.get(0), "%s The game crashes when a character of this class %s.", lack, when)
                : collector.warning(
                        links.get(0),
                        "%s No character of the mod uses the class, but the game crashes when one that does %s.",
                        lack,
                        when);
        finding.help(
                "Copy the links of a class with the same skeleton, or start again from one: aiprof new character NAME --from CLASS --base GAME.");
    }

    /** The game's scripts may use any of its own classes. A melee profile only measures its moves on one. */
    private static boolean isUsed(CharacterClass character, Workspace workspace) {
        return workspace.entryOf(character).flatMap(workspace::baseCopyOf).isPresent()
                || workspace
                        .references()
                        .usesOf(Reference.Target.resource(ProfileKind.ONCC, character.displayName()))
                        .stream()
                        .anyMatch(use -> ProfileKind.ofResource(use.entry().name())
                                .filter(kind -> kind == ProfileKind.MELE)
                                .isEmpty());
    }

    /** Most exports leave meshes out, so a name that leads nowhere counts only where the game's own all lead somewhere. */
    private static <T extends Profile> boolean isLacking(
            T profile, Class<T> model, Function<T, LinkValue> field, Workspace workspace, FindingCollector collector) {
        LinkValue link = field.apply(profile);
        if (!isAbsent(link, workspace)) {
            return link.isEmpty();
        }
        List<LinkValue> named = UnreplacedBaseProfiles.of(workspace, model).stream()
                .map(field)
                .filter(other -> other.resourceName().isPresent())
                .toList();
        boolean gameHasMeshes = named.stream().noneMatch(other -> isAbsent(other, workspace));
        if (!gameHasMeshes
                && !MESH_FILE
                        .matcher(
                                link.sourceRange().hasLine()
                                        ? link.sourceRange().text()
                                        : "")
                        .find()
                && UnreplacedBaseProfiles.of(workspace.game(), model).stream()
                        .map(field)
                        .noneMatch(other -> other.resourceName().equals(link.resourceName()))) {
            collector.notChecked(
                    link,
                    "Whether %s exists was not checked, since the base game was supplied without its meshes.",
                    EnglishWords.quote(link.toString()));
        }
        return !named.isEmpty() && gameHasMeshes;
    }

    private static boolean isAbsent(LinkValue link, Workspace workspace) {
        return Reference.Target.of(link.node().field(), link.node().value())
                .filter(target -> workspace.scopeOf(link).presence(target) == LookupResult.Outcome.ABSENT)
                .isPresent();
    }

    private static String dangling(LinkValue link) {
        return link.isEmpty() ? "" : " (" + EnglishWords.quote(link.toString()) + " does not exist)";
    }
}
