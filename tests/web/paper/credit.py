import csv
import io


def games_credited(room):
    """By first name, from the file that the teacher exports."""
    export = room.get("credit/credit.csv").raise_for_status().content.decode("utf-8-sig")
    return {
        row["First name"]: int(row["Games finished"])
        for row in csv.DictReader(io.StringIO(export))
        if row["Games finished"] != "0"
    }
