extension Vocabulary {
  /// Common names of people in Latin and Cyrillic letters. A few in a column show that all its values are names.
  static let names: StaticString = """
    givenName: aaron abdul adam adrian agnieszka ahmed ahmet aisha alan albert alberto alejandro alex alexander
      alexandra ali alice alicia amanda amara amelia amir amit amy ana anders andre andrea andreas andrew andrzej
      andy angela anil anita anja ann anna anne anthony antonio arjun arthur ashley astrid ava ayşe barbara beatriz
      ben benjamin beth betty bill bjørn bo bob brad brandon brenda brian bruce bruno burak camila camille carl
      carla carlos carmen carol caroline catherine charles charlie charlotte chiara chloe chris christian christina
      christine christopher cindy claire clara claudia craig cynthia dan dana daniel daniela dave david deborah
      deepak dennis diana diane diego dmitri donald donna doris dorothy douglas dylan ed eduardo edward elena elif
      elizabeth ella ellen emily emma emre eric erik erika erin ethan eva evan eve ewa fatima fatma felipe felix
      fernanda fernando fiona francesca francesco francisco françois frank fred gabriel gabriela gary george
      giovanni giulia giuseppe gloria grace greg gregory guy hana hannah hans harry hassan heather helen helena
      henrik henry hiroshi hugo ian ibrahim ida igor ines ingrid irene isabel isabella ivan jack jacob jakub james
      jan jane janet jason javier jean jeff jeffrey jennifer jenny jens jeremy jerry jessica jill jim joan joanna
      joão joe johan johanna john jon jonas jonathan jorge jose josef joseph josh joshua joyce juan judith judy
      julia julian juliana julie jürgen justin karen karin karl katarzyna kate katherine kathleen kathy katie keith
      kelly ken kenji kenneth kevin kim klaus kofi krzysztof kyle larry lars laura lauren lea lena leo leon liam
      lily linda lisa lorenzo louis louise luca lucas lucia lucy luis luisa lukas luke magdalena manuel marc marcin
      marco marcos marcus marek margaret maria mariana marie mario mark marta martha martin mary mateo matt matteo
      matthew max maya megan mehmet mei melissa mia michael michal michel michelle miguel mike mohamed mohammed
      monica monika muhammad mustafa nadia nancy natalia natalie nathan neha nicholas nick nicolas nicole nina noah
      nora olga oliver olivia omar oscar pablo pamela paolo patricia patrick paul paula paweł pedro peter petra
      philip philippe pia pierre pieter piotr pooja priya rachel rafael rahul raj rajesh ralph ramesh raquel ravi
      raymond rebecca ricardo richard rita rob robert roberto robin rodrigo roger rohit ronald rosa roy rui ruth
      ryan sabine sally sam samantha samuel sandra sanjay sara sarah scott sean sebastian sergio sharon shirley
      silvia simon sofia sophia sophie stefan stephanie stephen steve steven sunil suresh susan sven tanya teresa
      terry theo thomas tim timothy tina todd tom tomas tomasz tony tracy tyler valentina vanessa vera victor
      victoria vijay vikram vincent walter wei wendy william yuki yusuf zeynep zoe александр алексей анастасия
      андрей анна виктор владимир дмитрий евгений екатерина елена иван игорь ирина максим мария михаил наталья
      николай ольга павел пётр светлана сергей татьяна юлия abhishek aditya ajay akash ananya anjali ankit aarav
      ashok divya ganesh karan kavya kiran krishna lakshmi manoj meera mohan nikhil pankaj pradeep rakesh sachin
      shreya sneha suman varun vivek abdullah amina fatemeh farah hamza hussein karim khalid layla mahmoud mariam
      reza salma tariq yasmin youssef zainab chinedu chioma emeka kwame ngozi sipho thabo budi dewi putri siti rizky
      minh linh thanh akira haruto takeshi jing ming aiden alexis allison andrés antoine audrey benoît brett
      brittany caleb cheryl cody connor courtney darren debra denise derek elijah emilio ernesto evelyn gerald
      gustavo harold heidi holly isaac jacqueline jamie jared jasmine jesse joel keisha kimberly kristen leah
      leonardo leticia lindsay mason melanie mireille natasha nils patrice phillip randy renata russell samir
      shannon shawn sherry stacy thiago tiffany travis ulrich uwe valerie veronica wayne wolfgang zachary
    surname: adams allen almeida anderson andersson bailey baker becker bennett berg bernard bianchi brooks brown
      campbell carter chen choi clark cohen collins cook cooper costa cox cruz davis demir diaz doe dubois dupont
      edwards evans fernandez ferrari ferreira fischer fisher flores garcia gomez gonzalez gupta hansen harris
      hernandez hoffmann huang hughes ivanov jackson jansen jensen johansson johnson jones kaya khan king kowalska
      kowalski kumar larsen lee lewis li liu lopez martinez meyer miller mitchell moore moreau morgan morris müller
      murphy nelson nguyen nielsen novak nowak okafor oliveira parker patel pereira perez peterson phillips ramirez
      reed reyes rivera roberts robinson rodrigues rodriguez rogers rossi ruiz russo sanchez santos sato schmidt
      schneider sharma silva singh smith souza stewart suzuki tanaka taylor thompson torres turner wagner walker
      wang watson weber white williams wilson wong wright wu yang yilmaz young zhang ali ahmed hussain rahman shah
      iyer joshi mehta nair rao reddy verma yadav das desai kapoor tran pham lin zhao zhou watanabe yamamoto
      takahashi mensah okonkwo adeyemi alvarez castillo castro jimenez mendoza morales ortiz ramos romero vargas
      carvalho gomes ribeiro alves esposito romano ricci leroy lefebvre laurent fournier schulz koch richter klein
      bakker visser smit karlsson nilsson eriksson olsen pedersen petrov smirnov armstrong burns butler coleman
      ellis foster gibson graham gray griffin hayes henderson howard jenkins kennedy marshall mcdonald myers owens
      palmer perry porter powell richardson ross sanders simmons sullivan wallace
    """
}
