"""What a column's heading says that it holds."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from addends.classroom.rosters.preview import Row

_HEADINGS: Final = {
    "given": "firstname firstnames first fname givenname givennames given forename forenames "
    "christianname nombres primernombre nombredepila prenom vorname 名",
    "family": "lastname lastnames last lname surname surnames familyname family apellido apellidos "
    "primerapellido 1erapellido apellido1 apellidopaterno paterno nomdefamille nachname sobrenome "
    "姓",
    "second family": "segundoapellido 2oapellido apellido2 apellidomaterno materno",
    "name": "name names nombre nom nome",
    "full": "fullname displayname student students pupil pupils child children learner learners "
    "firstandlastname firstlast firstnamelastname nameandsurname nombrecompleto nombreyapellidos "
    "nombresyapellidos nombreyapellido alumno alumna alumnos alumnas alumnoa alumnosas alumnado "
    "estudiante estudiantes 姓名 氏名 이름 имя الاسم",
    "family first": "lastfirst lastnamefirstname lastfirstmiddle lastfirstm lastfirstmi "
    "surnameforename surnamefirstname sortablename apellidosynombre apellidosynombres "
    "apellidoynombre apellidosnombre apellidosnombres фио",
    "nickname": "preferredname preferredfirstname nickname knownas",
    "id": "id idnumber sourcedid studentnumber pupilnumber localid admissionnumber numerodeid "
    "matricula nia adno admissionno permid otherid arborstudentid noidescolar",
    "sis_id": "sisuserid sisid",
    "login": "sisloginid",
    "section": "section sections",
    "class": "class classname homeroom reg reggroup registrationform clase grupo seccion unidad",
    "role": "role roles usertype rol",
    "status": "status enrollmentstatus enrolmentstatus estado estadomatricula",
    "enabled": "enableduser active activo",
    "other": "no n num number numero email emailaddress mail correo correoelectronico username "
    "user login usuario password schoolsisid school grade grades year group gender sex sexo dob "
    "dateofbirth birthdate age edad phone address middlename middle segundonombre teacher "
    "teachername parent parentname guardian guardianname notes score points curso grado date",
}
_KINDS: Final = {word: kind for kind, words in _HEADINGS.items() for word in words.split()}
_ALSO_SURNAMES: Final = frozenset({"child", "first", "last", "given", "learner", "nom", "nome"})
_WHOSE: Final = re.compile(
    r"^(?:(?:student|pupil|child|learner)s?|stu|legal)+(?=.)"
    r"|(?<=.)(?:of(?:the)?(?:student|pupil|child)|de(?:l|la|los)?(?:alumn[oa]+s?|estudiantes?))$"
)
NAME_KINDS: Final = ("full", "family first", "name", "given", "nickname")
_SEARCHED_ROWS: Final = 40


@dataclass(frozen=True)
class Headings:
    row: Row
    kinds: tuple[str | None, ...]

    def columns(self, *kinds: str) -> list[int]:
        return [n for kind in kinds for n, found in enumerate(self.kinds) if found == kind]

    def column(self, *kinds: str) -> int | None:
        return next(iter(self.columns(*kinds)), None)

    @property
    def strength(self) -> tuple[bool, int]:
        return bool(self.columns(*NAME_KINDS)), len(set(self.kinds) - {None})


def find_headings(rows: Sequence[Row]) -> Headings | None:
    """The row near the top that is most like headings. Titles may come before it."""
    candidates = [
        headings
        for place, row in enumerate(rows[:_SEARCHED_ROWS])
        if _convincing(headings := Headings(row, tuple(map(_kind, row.cells))), place)
    ]
    return max(candidates, key=lambda headings: headings.strength, default=None)


def _convincing(headings: Headings, place: int) -> bool:
    filled = [cell for cell in headings.row.cells if cell]
    known = [cell for cell in filled if _kind(cell)]
    if len(known) != 1:
        return bool(known)
    if headings.columns(*NAME_KINDS) and squeezed(known[0]) not in _ALSO_SURNAMES:
        return True
    # "Child, Julia" and "No, Min" are pupils.
    return place == 0 and len(filled) == 1


@lru_cache(maxsize=1024)
def _kind(heading: str) -> str | None:
    if len(heading) > 60:
        return None
    heading = re.sub(r"^[a-z]{4,}\.(?=[a-z]\w+$)", "", heading)  # As in "student.lastName".
    for text in (heading, re.sub(r"\(.*\)|\[.*\]", "", heading)):
        word = squeezed(text)
        if kind := _KINDS.get(word) or _KINDS.get(_WHOSE.sub("", word)):
            return kind
    return None


def squeezed(text: str) -> str:
    """`First Name`, `first_name` and `FIRSTNAME*` alike, and `Sección` as `seccion`."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return unicodedata.normalize("NFC", "".join(filter(str.isalnum, letters)))
