package aiprof.simulator.setup;

import aiprof.model.field.JaxbBinder;
import aiprof.model.field.Profile;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.partner.DefaultGunPolicy;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.WorkspaceCache;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.WeaponRating;
import aiprof.simulator.world.gun.WeaponSpec;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Builds fighters from sparring partner files. */
final class PartnerFighters {
    private PartnerFighters() {}

    /** Empty if the reference is to something else. */
    static Optional<FighterProfile> find(ProfileAddress profileAddress, WorkspaceCache workspaceCache) {
        if (!profileAddress.file().isEmpty()) {
            Path file = Path.of(profileAddress.file());
            Workspace workspace = workspaceCache.around(file);
            return PartnerLookup.FILES.inFile(file, workspace).map(partner -> FighterProfile.of(workspace, partner));
        }
        if (!profileAddress.name().toLowerCase(Locale.ROOT).startsWith(PartnerLookup.PREFIX)) {
            refuseWithoutPrefix(profileAddress, workspaceCache);
            return Optional.empty();
        }
        String name =
                profileAddress.name().substring(PartnerLookup.PREFIX.length()).strip();
        return PartnerLookup.FILES.builtIn(name).map(FighterProfile::builtIn).or(() -> {
            Workspace workspace = profileAddress.copy().isEmpty()
                    ? workspaceCache.main()
                    : workspaceCache.copy(Path.of(profileAddress.copy()));
            return Optional.of(FighterProfile.of(workspace, PartnerLookup.FILES.inMod(name, workspace, List.of())));
        });
    }

    private static void refuseWithoutPrefix(ProfileAddress profileAddress, WorkspaceCache workspaceCache) {
        String name = profileAddress.name();
        if (!profileAddress.copy().isEmpty() || name.equals(DefaultProfiles.NAME)) {
            return;
        }
        Optional<String> partner = Stream.concat(
                        PartnerLookup.FILES.builtIn().stream(),
                        workspaceCache.main().scope().names(ProfileKind.PARTNER).stream())
                .filter(name::equalsIgnoreCase)
                .findFirst();
        if (partner.isPresent()
                && ProfileCatalog.of(workspaceCache.main(), DefaultProfiles.KINDS)
                        .matching(name)
                        .isEmpty()) {
            throw new UsageException(EnglishWords.quote(name) + " is a sparring partner. Write " + PartnerLookup.PREFIX
                    + partner.get() + ".");
        }
    }

    /** The parts come from the command line, or else from the partner's file, or else from the defaults. */
    static Fighter fighter(
            FighterRequest fighterRequest,
            FighterProfile subject,
            BiFunction<ProfileKind, ProfileAddress, Optional<FighterProfile>> parts) {
        if (fighterRequest.swaps().containsKey(ProfileKind.MELE)
                || fighterRequest.swaps().containsKey(ProfileKind.CMBT)) {
            throw new UsageException(
                    EnglishWords.quote(fighterRequest.label())
                            + " is a sparring partner, which has no melee or combat profile. Only its class and weapon can be swapped.");
        }
        SparringPartner partner = (SparringPartner) subject.profile();
        Map<ProfileKind, FighterProfile> fighterProfiles = new EnumMap<>(ProfileKind.class);
        fighterProfiles.put(ProfileKind.PARTNER, subject);
        fighterProfiles.put(ProfileKind.CHAR, FighterProfile.builtIn(ProfileKind.CHAR));
        fighterProfiles.put(ProfileKind.CMBT, FighterProfile.builtIn(ProfileKind.CMBT));
        ProfileAddress body = fighterRequest
                .swaps()
                .getOrDefault(
                        ProfileKind.ONCC, named(partner.characterClass().given().orElse(DefaultProfiles.NAME)));
        fighterProfiles.put(
                ProfileKind.ONCC, parts.apply(ProfileKind.ONCC, body).orElseThrow());
        ProfileAddress chosen = fighterRequest.swaps().get(ProfileKind.ONWC);
        (chosen != null ? parts.apply(ProfileKind.ONWC, chosen) : bestWeapon(partner, parts))
                .ifPresent(weapon -> fighterProfiles.put(ProfileKind.ONWC, weapon));
        if (chosen != null) {
            fighterProfiles.put(ProfileKind.PARTNER, subject.with(withoutDefaultGun(partner)));
        }
        String note = subject.isBuiltIn()
                ? "A built-in sparring partner: its skills are invented, not measured from people."
                : "A sparring partner: its file drives it, and not the game's AI.";
        return new Fighter(
                fighterRequest.label(),
                ProfileKind.PARTNER,
                Collections.unmodifiableMap(fighterProfiles),
                List.of(note));
    }

    private static Optional<FighterProfile> bestWeapon(
            SparringPartner partner, BiFunction<ProfileKind, ProfileAddress, Optional<FighterProfile>> parts) {
        WeaponRating weaponRating = new WeaponRating();
        return partner.weapons().stream()
                .flatMap(weapon ->
                        parts.apply(ProfileKind.ONWC, named(weapon.name().or(""))).stream())
                .max(Comparator.comparingDouble(fighterProfile -> weaponRating.worth(WeaponSpec.of(
                        (WeaponClass) fighterProfile.profile(), fighterProfile.scope(), Assumptions.defaults()))))
                .or(() -> partner.defaultGun().is(DefaultGunPolicy.Always)
                        ? Optional.of(FighterProfile.builtIn(ProfileKind.ONWC))
                        : Optional.empty());
    }

    private static Profile withoutDefaultGun(SparringPartner partner) {
        FieldAssignment never = FieldAssignment.parse(partner.defaultGun().tag() + "=" + DefaultGunPolicy.Never);
        return JaxbBinder.bind(
                never.applyTo(List.of(partner.node()), OptionalInt.empty()).get(0), SparringPartner.class);
    }

    private static ProfileAddress named(String name) {
        return new ProfileAddress(name, "", "");
    }
}
