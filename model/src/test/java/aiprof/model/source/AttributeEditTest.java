package aiprof.model.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttributeEditTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <P Name="a"><Q Name="a"/></P>      | <P Name="$1"><Q Name="a"/></P>
            <P Id="1" Name = 'a'/>             | <P Id="1" Name = '$1'/>
            <P OwnName="a"><Q Name="a"/></P>   | <P OwnName="a"><Q Name="a"/></P>
            <?xml version="1.0" Name="a"?><P/> | <?xml version="1.0" Name="$1"?><P/>
            """)
    void onlyThatAttributeOfThatTokenChanges(String before, String after) {
        assertThat(XmlScanner.withAttribute(before, XmlScanner.tokenAt(before, 0), "Name", "$1"))
                .isEqualTo(after);
    }
}
