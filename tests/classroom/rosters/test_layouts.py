"""Invented lists, in the shapes of schools' systems and of teachers' own documents."""

import pytest

from addends.classroom.rosters import read_roster

TWO = ["Zoë Marsh", "José Peña"]
CLASS = "Ana Quill\nBen Rudd\nCy Stowe\nDee Thorn"
FOUR = CLASS.splitlines()
ONEROSTER = "sourcedId,status,enabledUser,username,givenName,familyName,grades,preferredGivenName\n"


def names(text, answers=None):
    return [pupil.name for pupil in read_roster(text, answers).pupils]


def doubts(text):
    """Apart from the two switches that the page always shows."""
    decisions = read_roster(text).decisions
    return {key for key, each in decisions.items() if each.doubtful} - {"order", "start"}


@pytest.mark.parametrize(
    "text",
    [
        "LAST_NAME|first-name\nMarsh|Zoë\nPeña|José",
        "sep=;\r\nApellidos;Nombre\r\nMarsh;Zoë\r\nPeña;José\r\n",
        "Nº\tNombre(s)\tApellido(s)\r1\tZoë\tMarsh\r2\tJosé\tPeña",
        "Nombre del alumno,Edad\nZoë Marsh,8\nJosé Peña,9",
        "Apellidos y nombre\nMarsh, Zoë\nPeña, José",
        "Apellidos y nombre\nMarsh Zoë\nPeña José",
        "Nom de l’élève;Prénom de l’élève;Nom du responsable\nMarsh;Zoë;Roy\nPeña;José;Gil",
        "NOM Prénom\nMarsh Zoë\nPeña José",
        "Élève;Né(e) le;Sexe\nMarsh, Zoë;04/03/2019;F\nPeña, José;17/11/2019;M",
        "Klasse 3b, Frau Vogel\n\nNr.;Name;Vorname;Geburtsdatum\n1;Marsh;Zoë;4.3.19\n2;Peña;José;",
        "Name des Kindes;Name der Mutter\nZoë Marsh;Eva Marsh\nJosé Peña;Ana Gil",
        "Vorname,Nachname,Rolle\nUte,Vogel,Lehrerin\nZoë,Marsh,Schüler/in\nJosé,Peña,Schüler/in",
        "Nome;Apelido;Situação\nZoë;Marsh;Ativo\nRui;Sá;Transferido\nJosé;Peña;Ativo",
        "N°;COGNOME;NOME;Data di nascita\n1;Marsh;Zoë;04/03/2019\n2;Peña;José;17/11/2019",
        "Cognome e nome\nMarsh Zoë\nPeña José",
        "Achternaam;Voornamen;Roepnaam\nMarsh;Zoë Maria;Zoë\nPeña;Josephus;José",
        "Nazwisko;Imię\nMarsh;Zoë\nPeña;José",
        "Legal Surname,Legal Forename,Preferred Surname,Preferred Forename\n"
        "Roy,Zoë,Marsh,\nPeña,Joseph,,José",
        "Student,Preferred name\nZoë Marsh,\nJoseph Peña,José Peña",
        "STUDENTFIRSTNAME,STUDENTLASTNAME,PARENTLASTNAME\nZoë,Marsh,Roy\nJosé,Peña,Gil",
        "Guardian First Name,Guardian Last Name,*First Name,*Last Name\n"
        "Al,Roy,Zoë,Marsh\nEva,Gil,José,Peña",
        "Students.Last_Name,Students.First_Name,Enroll_Status\nMarsh,Zoë,0\nRoy,Al,2\nPeña,José,0",
        "LastFirst\tStudent_Number\tGrade_Level\nMarsh, Zoë\t71\t3\nPeña, José\t72\t3",
        "firstname,lastname,suspended\nZoë,Marsh,0\nAl,Roy,1\nJosé,Peña,0",
        "First name,Last name,Roles\nAl,Roy,Non-editing teacher\n"
        "Zoë,Marsh,Student\nJosé,Peña,Student",
        "First Name [Required],Last Name [Required],Status\n"
        "Zoë,Marsh,Active\nAl,Roy,Suspended\nJosé,Peña,Active",
        "Name\nMarsh, Zoë\nPeña, José",
        "Surname,Forename,Category\nVale,Ruth,Teacher\nMarsh,Zoë,Pupil\nPeña,José,Pupil",
        "Prénom;Nom;Statut\nZoë;Marsh;Élève\nAnne;Roy;Enseignant\nJosé;Peña;Élève",
        "Roepnaam;Naam\nZoë;Marsh\nJosé;Peña",
        "Last, First\nMarsh, Zoë\nPeña, José",
        "Name,Surname\nZoë,Marsh\nJosé,Peña",
        "Name,Surname\nZoë Marsh,Marsh\nJosé Peña,Peña",
        "Name,First name\nMarsh,Zoë\nPeña,José",
        "First name,Name\nZoë,Zoë Marsh\nJosé,José Peña",
        "Students\n\nTeacher,Ms Vale\nStudent's First Name,Surname\nZoë,Marsh\nJosé,Peña",
        "Parent name,Student name\nAl Marsh,Zoë Marsh\nEva Peña,José Peña\nTotal: 2,",
        "| Name | Age |\n|---|---|\n| Zoë Marsh | 8 |\n| José Peña | 9 |",
        "First name   Last name\nZoë          Marsh\nJosé         Peña",
        'First name,Last name\nZoë,"Marsh\nJosé,Peña',
        'First name,Last name,Notes\nZoë,Marsh,"two\n\nlines"\nJosé,Peña,',
        "First name,Last name\nZoë,Marsh\nFirst name,Last name\nJosé,Peña",
        "First name,Last name\nZoë,Marsh\nJosé,Peña\nTotal,2",
        "Zoë Marsh <z@school.example>\nJosé Peña (j@school.example)",
        "Class 3B\n(1) Marsh, Zoë\n#2 Peña, José",
        "```text\nZoë Marsh\nJosé Peña\n```",
        "Zoë Marsh\0\nJosé Peña\n".encode(),
        "a) Zoë Marsh\nb. José Peña",
        "Miss Zoë Marsh\nMaster José Peña",
        "Zoë Marsh,\nJosé Peña,",
        "\ufeffZoe\u0308\u00a0Marsh\u200b\u2028José  Peña",
    ],
)
def test_a_known_layout_needs_no_answer(text):
    assert (names(text), doubts(text)) == (TWO, set())


@pytest.mark.parametrize(
    "text",
    [
        "Enw,Cyfenw,Oed\nZoë,Marsh,7\nJosé,Peña,8",
        "Enw,Surname\nZoë,Marsh\nJosé,Peña",
        "Surname,Enw\nMarsh,Zoë\nPeña,José",
        "1\tZoë\tMarsh\tF\n2\tJosé\tPeña\tM",
        "1001,Zoë Marsh,z@school.example\n1002,José Peña,j@school.example",
        "Ms Vale's class\n• Zoë Marsh\n- [ ] José Peña\n2 pupils",
        "Badgers\n1. Zoë Marsh\n2. José Peña",
        "Badgers\n\nMarsh, Zoë\nPeña, José",
        "Mrs Vale\n3º B\nGirls\nZoë Marsh\nBoys\nJosé Peña",
        "Badgers, Room 12\nZoë Marsh\nJosé Peña",
        "1, Zoë Marsh\n2, José Peña",
        "1.\tZoë Marsh\n2.\tJosé Peña",
        "Marsh, Zoë, 3B, F\nPeña, José, 3B, M",
        "Zoë Marsh, F\nJosé Peña, M",
        "Zoë Marsh 04/03/2019 3B\nJosé Peña 17/11/2019 3B",
        "Zoë Marsh, José Peña",
        "Zoë Marsh; José Peña",
        "Zoë Marsh     José Peña",
        "Zoë Marsh - peanut allergy\nJosé (Pepe) Peña",
        "Ruth Vale,teacher\nZoë Marsh,student\nJosé Peña,student",
        "Zoë Marsh\nJosé Peña\nTeachers\nRuth Vale\nHelen Cole",
        "Group A,Group B\nZoë Marsh,José Peña",
        "Name,,Name\nZoë Marsh,,José Peña",
        "'First name','Last name'\n'Zoë','Marsh'\n'José','Peña'",
        '"First name,Last name"\n"Zoë,Marsh"\n"José,Peña"',
        ONEROSTER + "t,,true,rv,Ruth,Vale,,\na,,true,z,Zoë,Marsh,03,\nb,,true,j,Jo,Peña,03,José",
    ],
)
def test_the_first_guess_at_another_layout_is_right(text):
    assert names(text) == TWO


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Marsh,Zoë\nPeña,José", TWO),
        ("Marsh Zoë\nPeña José", TWO),
        ("Boys, Girls\nAna Quill, Cy Stowe\nBen Rudd, Dee Thorn", FOUR),
        ("Name,Age\nMarsh, Zoë,8\nPeña, José,9", TWO),
        ("Nama Siswa\nZoë Marsh\nJosé Peña", TWO),
        ("Enw;Cyfenw\nZoë;Marsh\nJosé;Peña", TWO),
        ("Forename,Cyfenw\nZoë,Marsh\nJosé,Peña", TWO),
        ("Zoë Marsh\tAl Marsh\nJosé Peña\tEva Gil", TWO),
        ("Al Marsh\tZoë Marsh\nEva Gil\tJosé Peña", TWO),
        ("Nome;Apelido\nZoë Marsh;Zô\nJosé Peña;Zé", TWO),
        ("First name,Last name,First name,Last name\nZoë,Marsh,José,Peña", TWO),
        ("Vries;de;Sanne\nBakker;;Daan", ["Sanne de Vries", "Daan Bakker"]),
        ("Peña;Ruiz;José\nGil;Mora;Ana", ["José Peña Ruiz", "Ana Gil Mora"]),
        ("Ana\tCy\nBen\tDi", ["Ana", "Ben", "Cy", "Di"]),
        ("Ana, Ben, Cy, and Di", ["Ana", "Ben", "Cy", "Di"]),
        ("de León, Mary Jane", ["Mary Jane de León"]),
        (f"Red Foxes\n\n{CLASS}", FOUR),
        ("Name,Class\nAna,3A\nBen,3B", ["Ben"]),
        (f"Class 3A\nEli Voss\n\nClass 3B\n{CLASS}", FOUR),
        ("Class 3A\nName,Age\nAna,7\n\nClass 3B\nName,Age\nBen,8", ["Ben"]),
        (ONEROSTER + "t,,true,rv,Ruth,Vale,,\na,,true,z,Zoë,Marsh,,", TWO[:1]),
    ],
)
def test_one_answer_to_a_listed_doubt_gives_the_right_reading(text, expected):
    doubtful = [each for each in read_roster(text).decisions.values() if each.doubtful]
    assert expected in [names(text, {d.key: choice}) for d in doubtful for choice in d.choices]


@pytest.mark.parametrize(
    ("text", "odd"),
    [
        (f"Oak Class\n{CLASS}", "Oak Class"),
        (f"Foxes\n{CLASS}", "Foxes"),
        (f"RED FOXES\n{CLASS}", "RED FOXES"),
        (f"Liste des enfants\n{CLASS}", "Liste des enfants"),
        (f"{CLASS}\nHelen Cole, assistant", "assistant Helen Cole"),
        (f"{CLASS}\nMme Roy", "Mme Roy"),
        (f"{CLASS}\nHelen Cole (teacher)", "Helen Cole"),
        (f"{CLASS}\nLou Gone - left", "Lou Gone"),
        (f"{CLASS}\n\nBring your own dice", "Bring your own dice"),
        ("1. Ana Quill\n2. Ben Rudd\nRed Foxes\n1. Cy Stowe\n2. Dee Thorn", "Red Foxes"),
    ],
)
def test_a_row_unlike_its_neighbours_is_unticked_with_the_reason(text, odd):
    (entry,) = [entry for entry in read_roster(text).entries if not entry.taken]
    assert (entry.pupil.name, names(text), doubts(text)) == (odd, FOUR, {entry.key})
    assert entry.remark
    assert odd in names(text, {entry.key: "pupil"})


@pytest.mark.parametrize("text", [CLASS, "Dee\nAna\nBen\nCy", "Ana Quill\n\nBen Rudd\n\nCy Stowe"])
def test_an_ordinary_list_is_not_asked_about(text):
    assert doubts(text) == set()


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("Surname Forename,Gender,Reg,Adno\nDe La Cruz Ana,F,3B,71\nRudd Ben,M,3B,72", "adno"),
        (
            "student.studentNumber,student.lastName,student.firstName\n"
            "71,De La Cruz,Ana\n72,Rudd,Ben",
            "student studentnumber",
        ),
        ("Stu Last Name,Stu First Name,Other ID\nDe La Cruz,Ana,71\nRudd,Ben,72", "other id"),
        ("Stu#,Last Name,First Name,Perm ID\n1,De La Cruz,Ana,71\n2,Rudd,Ben,72", "perm id"),
        (
            "Alumno/a;Estado Matrícula;NIA\nDe La Cruz, Ana;;71\nGil, Eva;Trasladada;70\n"
            "Rudd, Ben;;72",
            "nia",
        ),
        ("Name\tID\nDe La Cruz, Ana (F)\t71\nRudd, Ben (M) *\t72", "id"),
        ('Student,ID\n"De La Cruz, Ana",71\n"Rudd, Ben",72', "id"),
        ('Student,ID,SIS Login ID\n"De La Cruz, Ana",71,a@b.example\n"Rudd, Ben",72,', "canvas"),
    ],
)
def test_an_export_gives_names_and_ids_by_source(text, source):
    found = [(pupil.given, pupil.family, pupil.ids) for pupil in read_roster(text).pupils]
    assert found == [("Ana", "De La Cruz", {source: "71"}), ("Ben", "Rudd", {source: "72"})]


def test_the_teacher_can_say_what_each_column_is():
    text = "A;B;C;D;E;F\nvan der;Meer;Lotte;x1;pupil;4a\n;Vos;Ria;x2;coach;4a\n;Kok;Bo;x3;pupil;4b"
    kinds = ("middle", "family", "given", "id", "role", "class")
    answers = {f"column.{n}": kind for n, kind in enumerate(kinds, 1)}
    (lotte,) = read_roster(text, answers | {"start": "2", "class": "4a"}).pupils
    assert (lotte.given, lotte.family, [*lotte.ids.values()]) == ("Lotte", "van der Meer", ["x1"])
