package aiprof.model.authoring.editor;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.source.SourceFile;
import aiprof.model.source.TextEdit;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each document, a bar marks the caret. */
class AssistTest {
    private static final ReferenceScope GAME = Workspaces.game().scope();
    private static final String MELEE = TestData.read(TestData.level0("BINACJBOMelee Profile.xml"));

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            <|                                                     ; Oni              ; <Oni></Oni>
            <Oni><|</Oni>                                          ; ONWC             ; <ONWC id="0"></ONWC></Oni>
            <Oni><Objects><ME|                                     ; MELE             ; <MELE></MELE>
            <ONCC><VisionConstants><Cen|</VisionConstants>         ; CentralMax       ; <CentralMax></CentralMax></VisionConstants>
            <ONCC><VisionConstants><|></VisionConstants>           ; CentralMax       ; <CentralMax></CentralMax></VisionConstants>
            <ONCC><VisionConstants> Cen| </VisionConstants>        ; CentralMax       ; <CentralMax></CentralMax> </VisionConstants>
            <CMBT><Combat><Short|>1</Short></Combat>               ; ShortRange       ; <ShortRange>1</
            <CMBT><Combat><ShortRange>1</|                         ; ShortRange>      ; 1</ShortRange>
            <CMBT><Combat><NoGunBehavior>Me|                       ; Melee            ; <NoGunBehavior>Melee
            <Object Type="CMBT"><LongRange>|</LongRange>           ; FiringCharge     ; >FiringCharge<
            <MELE><Technique><Flags>Fearless |</Flags>             ; Interruptible    ; Fearless Interruptible<
            <MELE><Moves><|</Moves>                                ; Attack           ; <Attack Type="" /></Moves>
            <MELE><Moves><Attack Type="P|" />                      ; PPK              ; Type="PPK" />
            <MELE><Moves><Evade Type="|                            ; RollLeft         ; Type="RollLeft
            <MELE><Moves><Maneuver Type="Pause" | />               ; Duration         ; "Pause" Duration="" />
            <CHAR><Class>dock|</Class>                             ; dock_guard       ; >dock_guard<
            <CHAR><Weapon>w1|</Weapon>                            ; w1_tap           ; >w1_tap<
            <CHAR><Behaviors><MeleeId>|</MeleeId>                  ; 11               ; >11<
            <ONCC><Animations>|</Animations>                       ; TRACdock_animations ; >TRACdock_animations<
            <PATR><Points><Loop><|</Loop></Points>                 ; MoveToFlag       ; <MoveToFlag FlagId="" /></Loop>
            <PATR><Points><|</Points>                              ; Stop             ; <Stop /></Points>
            <PATR><Points><MovementMode Mode="|" />                ; Creep            ; Mode="Creep" />
            <PATR><Points><Scan Frames="1" | />                    ; Rotation         ; Rotation="" />
            """)
    void completes(String document, String label, String result) {
        CompletionProposal chosen = suggestions(document).stream()
                .filter(proposal -> proposal.label().equals(label))
                .findFirst()
                .orElseThrow();

        assertThat(TextEdit.apply(
                        document.replace("|", ""),
                        List.of(TextEdit.replace(chosen.replaced(), chosen.before() + chosen.after()))))
                .contains(result);
    }

    @Test
    void offersTheNextFieldFirstAndNoneTwice() {
        assertThat(suggestions("<CMBT><Panic><GunFire>1</GunFire>|<Sight>1</Sight></Panic>"))
                .extracting(CompletionProposal::label)
                .containsExactly("Melee", "Hurt");
        assertThat(suggestions("<MELE><Moves><Maneuver Type=\"Pause\" | />"))
                .extracting(CompletionProposal::label)
                .containsExactly("Duration");
        assertThat(suggestions("<CMBT><!-- <| -->")).isEmpty();
        assertThat(suggestions("<project><|")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            <ONCC><CentralMax>0.76|6044</CentralMax>    ; CentralMax ; 0.766044 is 40°
            <ONCC><Dazed|MinFrames> 90 </DazedMinFrames> ; DazedMinFrames ; 90 is 1.5 s
            <ONCC><CentralDistance>200</Cen|tralDistance> ; CentralDistance ; 200 is 20 m
            <MELE><Maneuver MinRange="3|0" />           ; MinRange ; 30 is 3 m
            """)
    void explainsInEverydayUnits(String document, String tag, String value) {
        FieldHover hover = FieldHover.at(caret(document)).orElseThrow();

        assertThat(hover.field().tag()).isEqualTo(tag);
        assertThat(hover.meaning()).isNotEmpty();
        assertThat(hover.value()).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            <CHAR><Weapon>dk_pi|stol</Weapon>               ; ONWCdk_pistol
            <CHAR><CombatId>1|</CombatId>                   ; BINACJBOCombat
            <ONCC><Animations>dock_animations|</Animations> ; TRACdock_animations
            """)
    void followsReferences(String document, String resource) {
        assertThat(caret(document)
                        .definition(GAME, List.of())
                        .map(profile -> profile.node().resource()))
                .contains(resource);
    }

    @Test
    void completesAndFollowsTheFlagOfAPatrolPoint() {
        ReferenceScope level = Workspace.load(List.of(TestData.LEVEL.resolve("xml")), List.of())
                .scope();
        CaretContext caret = caret("<PATR><Points><Loop><MoveToFlag FlagId=\"10|5\" />");

        assertThat(CompletionProvider.at(caret, level))
                .extracting(CompletionProposal::label)
                .contains("100", "105");
        assertThat(caret.definition(level, List.of()).map(flag -> flag.node().profileLabel()))
                .contains("FLAG 105");
    }

    @Property(seed = "11", tries = 300)
    void answersAnywhereInACutDocument(
            @ForAll @IntRange(max = 3000) int cut,
            @ForAll @IntRange(max = 60) int length,
            @ForAll @IntRange(max = 8) int back) {
        String text = MELEE.substring(0, cut) + MELEE.substring(cut + length, 3100);
        CaretContext caret =
                new CaretContext(SourceFile.ofText("a.xml", text), Math.max(0, cut - back), Optional.empty());

        assertThat(CompletionProvider.at(caret, GAME))
                .allMatch(proposal -> proposal.replaced().start() <= caret.offset()
                        && caret.offset() <= proposal.replaced().end());
        FieldHover.at(caret).ifPresent(hover -> assertThat(hover.meaning()).isNotEmpty());
    }

    private static List<CompletionProposal> suggestions(String document) {
        return CompletionProvider.at(caret(document), GAME);
    }

    private static CaretContext caret(String document) {
        return new CaretContext(
                SourceFile.ofText("a.xml", document.replace("|", "")), document.indexOf('|'), Optional.empty());
    }
}
