"""The rules of Écarté: the specification that everything else follows."""
